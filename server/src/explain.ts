import { asError } from '../../src/store/errors.js';

/** Throws again, with what failed in front of the reason. */
export const explain =
  (what: string) =>
  (cause: unknown): never => {
    const { message, code } = asError(cause) as NodeJS.ErrnoException;
    throw new Error(`${what}: ${message || code}`, { cause });
  };
