/** A browser for tests without one: tabs that share a localStorage, and hear of each other's writes late. */
import { vi } from 'vitest';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { saverOf } from '../../src/features/saves/saver.js';
import { profileFor } from '../../src/features/scores/profile.js';
import { preferencesFor } from '../../src/store/storage/preferences.js';
import { mountShell, opened, stored } from './support.ts';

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
    const given = { storageKey, seed: undefined, autoStart: false, ...props };
    const shell = mountShell(game, given);
    await opened(shell);
    return {
      shell,
      profile,
      preferences: preferencesFor(storageKey),
      state: () => stored(shell),
      setProps: (changes) => shell.configure(checkGameProps(game, { ...given, ...changes })),
      /** Delivers the `storage` events that have been waiting. */
      hear() {
        for (const news of tabs.get(storageKey).splice(0))
          window.dispatchEvent(Object.assign(new Event('storage'), news));
      },
      close() {
        saverOf(shell).autosave();
        shell.stopWatching();
        tabs.delete(storageKey);
      },
    };
  }

  return { documents, openTab };
}
