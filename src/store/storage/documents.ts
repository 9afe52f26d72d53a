import * as v from 'valibot';
import { listen, type Cleanup } from '../../devices/listen.js';
import { isKeyOf, keyOf, type DocumentName } from './keys.js';

/** A stored document as it was stored. One that is `unreadable` must never be written over. */
export type Stored<T> = T | 'absent' | 'unreadable';

export function readDocument<T extends object>(
  prefix: string | null,
  name: DocumentName,
  schema: v.GenericSchema<T>,
): Stored<T> {
  try {
    const text = prefix === null ? null : localStorage.getItem(keyOf(prefix, name));
    if (text === null) return 'absent';
    const value: unknown = JSON.parse(text);
    // The value itself, not a parsed copy: fields that we do not know are carried along.
    return v.is(schema, value) ? value : 'unreadable';
  } catch {
    return 'unreadable';
  }
}

/** Returns whether it worked: storage may be blocked or full. */
export function attempt(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

function storedKeys(): string[] {
  let keys: string[] = [];
  attempt(() => (keys = Object.keys(localStorage)));
  return keys;
}

/** What follows `stem` in the name of each stored document that begins with it. */
export function storedIds(prefix: string, stem: DocumentName): string[] {
  const start = keyOf(prefix, stem);
  return storedKeys().flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
}

export const storedReplayIds = (prefix: string): string[] => storedIds(prefix, 'replay:');

export const removeDocument = (prefix: string, name: DocumentName): boolean =>
  attempt(() => localStorage.removeItem(keyOf(prefix, name)));

/** Room that a replay or a saved game must leave free, for the scores and settings to come. */
const RESERVE = ' '.repeat(50_000);

/** Returns whether it worked. When storage is full, the tables' replays give way to all else. */
export function writeDocument(prefix: string, name: DocumentName, value: object): boolean {
  const [key, json] = [keyOf(prefix, name), JSON.stringify(value)];
  function write(): void {
    if (/^(replay|save):/.test(name)) localStorage.setItem(key, json + RESERVE);
    localStorage.setItem(key, json);
  }
  if (attempt(write)) return true;

  const evicted: [key: string, text: string][] = [];
  for (const id of name.startsWith('replay:') ? [] : storedReplayIds(prefix)) {
    const replayKey = keyOf(prefix, `replay:${id}`);
    evicted.push([replayKey, localStorage.getItem(replayKey) ?? '']);
    localStorage.removeItem(replayKey);
    if (attempt(write)) return true;
  }
  // It was no use, so they may stay.
  for (const entry of evicted) attempt(() => localStorage.setItem(...entry));
  return false;
}

/** Removes all that is stored under a prefix, in any format, but for the documents whose names begin as one in `spared`. */
export function eraseDocuments(prefix: string, spared: readonly DocumentName[] = []): boolean {
  const nameOf = (key: string): string => key.slice(prefix.length).replace(/^:v\d+:/, '');
  const isSpared = (key: string): boolean => spared.some((name) => nameOf(key).startsWith(name));
  return attempt(() => {
    for (const key of Object.keys(localStorage))
      if ((isKeyOf(prefix, key) || key.startsWith(keyOf(prefix, 'seat:'))) && !isSpared(key))
        localStorage.removeItem(key);
  });
}

/** A sandboxed frame has no origin, and so no storage. That is nothing to warn a player of. */
export const isSandboxed = (): boolean =>
  globalThis.origin === 'null' && !attempt(() => localStorage);

/**
 * Makes a `watch` function. It calls `load` at once, and for each change that another tab makes under
 * the prefix, until the last watcher has cleaned up.
 */
export function storageWatcher(
  prefix: string | null,
  load: (change?: StorageEvent) => void,
): () => Cleanup {
  let watchers = 0;
  let stopListening: Cleanup | undefined;

  function storage(change: StorageEvent): void {
    // A null key means that all of storage was cleared.
    if (prefix !== null && (change.key === null || isKeyOf(prefix, change.key))) load(change);
  }

  return () => {
    if (watchers++ === 0) stopListening = listen(window, { storage });
    load();
    return () => void (--watchers === 0 && stopListening?.());
  };
}

/** Whether anything but settings is stored under a prefix. */
export const hasStoredData = (prefix: string | null): boolean =>
  prefix !== null &&
  storedKeys().some((key) => isKeyOf(prefix, key) && key !== keyOf(prefix, 'settings'));
