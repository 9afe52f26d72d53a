import { onTestFinished, vi } from 'vitest';
import { profileFor } from '../../src/features/scores/profile.js';
import { preferencesFor } from '../../src/store/storage/preferences.js';
import { mountShell } from './support.ts';

let prefixes = 0;

/** A localStorage for one test, which holds `quota` characters. Its keys are its own properties. */
export function fakeStorage(quota = 5_000_000) {
  const size = (storage) => Object.entries(storage).flat().join('').length;
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(storage, key),
    setItem(key, value) {
      if (size({ ...storage, [key]: value }) > quota) throw new Error('QuotaExceededError');
      storage[key] = value;
    },
  });
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('window', new EventTarget());
  onTestFinished(() => vi.unstubAllGlobals());

  const storageKey = `test${prefixes++}`;
  const profile = profileFor(storageKey);
  return {
    storage,
    storageKey,
    profile,
    preferences: preferencesFor(storageKey),
    /** What is stored, by what follows the version in each key. */
    names: () =>
      Object.keys(storage)
        .flatMap((key) => key.split(':v1:').slice(1))
        .sort(),
    fill: (spare) => storage.setItem('host', 'x'.repeat(quota - size(storage) - spare)),
    /** A visit, or another tab: a shell that follows the profile. */
    visit: (game, props) => mountShell(game, { storageKey, ...props }),
  };
}
