import * as v from 'valibot';
import { isKeyOf, keyOf, type DocumentName } from './format.js';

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
function attempt(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

/** Removes the document when given nothing to write. */
export const writeDocument = (prefix: string, name: DocumentName, value?: object): boolean =>
  attempt(() =>
    value
      ? localStorage.setItem(keyOf(prefix, name), JSON.stringify(value))
      : localStorage.removeItem(keyOf(prefix, name)),
  );

export const eraseDocuments = (prefix: string): boolean =>
  attempt(() => {
    for (const key of Object.keys(localStorage))
      if (isKeyOf(prefix, key)) localStorage.removeItem(key);
  });

/** A sandboxed frame has no origin, and so no storage. That is nothing to warn a player of. */
export const isSandboxed = (): boolean =>
  globalThis.origin === 'null' && !attempt(() => localStorage);
