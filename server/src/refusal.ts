import type { ErrorCode } from '../../src/online/protocol.js';

/** An answer of no. Its message is for the caller. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    /** Seconds after which the same request may do better. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

export const banned = (): Refusal => new Refusal('banned', 'This player may not send scores here.');

export const noSuchScore = (id: string): Refusal =>
  new Refusal('not-found', `There is no score ${id}.`);
