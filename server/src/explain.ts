import { asError } from '../../src/store/errors.js';

/** Rethrows an error, with `what` before its message. */
export const explain =
  (what: string) =>
  (cause: unknown): never => {
    const { message, code } = asError(cause) as NodeJS.ErrnoException;
    throw new Error(`${what}: ${message || code}`, { cause });
  };
