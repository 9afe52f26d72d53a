/** A browser for tests without one: tabs that share a localStorage, and hear of each other's writes late. */
import { vi } from 'vitest';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { profileFor } from '../../src/store/profile/profile.js';
import { mountSession, opened } from './support.ts';

let tabCount = 0;

/** A profile is shared by all that have its storage key. So each tab has its own key, and storage ignores it. */
const nameOf = (key) => key.slice(key.indexOf(':'));

/** Undo it with `vi.unstubAllGlobals`. */
export function fakeBrowser() {
  const documents = new Map();
  const tabs = new Map();
  const window = new EventTarget();

  function write(key, newValue) {
    const name = nameOf(key);
    if ((documents.get(name) ?? null) === newValue) return;
    if (newValue === null) documents.delete(name);
    else documents.set(name, newValue);
    for (const [prefix, news] of tabs)
      if (prefix + name !== key) news.push({ key: prefix + name, newValue });
  }

  const methods = {
    getItem: (key) => documents.get(nameOf(key)) ?? null,
    setItem: write,
    removeItem: (key) => write(key, null),
  };
  const storage = new Proxy(methods, {
    ownKeys: () =>
      [...tabs.keys()].flatMap((prefix) => [...documents.keys()].map((name) => prefix + name)),
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('window', window);

  async function openTab(game, props = {}) {
    const storageKey = `tab${tabCount++}`;
    tabs.set(storageKey, []);
    const profile = profileFor(storageKey);
    const stopWatching = profile.watch();
    const given = { storageKey, seed: undefined, autoStart: false, ...props };
    const session = mountSession(game, given, profile);
    await opened(session);
    return {
      session,
      profile,
      state: session.store.getState,
      setProps: (changes) => session.configure(checkGameProps(game, { ...given, ...changes })),
      /** Delivers the `storage` events that have been waiting. */
      hear() {
        for (const news of tabs.get(storageKey).splice(0))
          window.dispatchEvent(Object.assign(new Event('storage'), news));
      },
      close() {
        session.autosave();
        stopWatching();
        tabs.delete(storageKey);
      },
    };
  }

  return { documents, openTab };
}
