/** What a replay is, its limits, and the ways in which one is refused. */
import type { EngineTypes } from '../core/engine.js';
import { seconds } from '../core/rules.js';

/** A command, with the number of ticks that were played before it. */
export type TimedCommand<T extends EngineTypes = EngineTypes> = T['command'] & {
  readonly tick: number;
};

/** A whole game: its setup, and all that changed it. */
export interface Replay<T extends EngineTypes = EngineTypes> {
  readonly game: string;
  /** The version of the rules that played it. */
  readonly rules: number;
  readonly setup: T['setup'];
  readonly ticks: number;
  /** Each tick's packed input in turn, all of one width. */
  readonly inputs: Uint8Array;
  readonly commands: readonly TimedCommand<T>[];
}

export const MAX_TICKS = seconds(2 * 60 * 60);
export const MAX_COMMANDS = 5000;
export const MAX_TEXT_LENGTH = 2_000_000;
export const MAX_UNPACKED_BYTES = 16_000_000;

export type ReplayErrorCode = 'damaged' | 'newer' | 'too-long' | 'mismatch';

/** Why a replay was refused. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  constructor(
    readonly code: ReplayErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export const damaged = (reason: string, options?: ErrorOptions): ReplayError =>
  new ReplayError('damaged', `The replay is damaged: ${reason}`, options);

export const mismatch = (what: string): ReplayError =>
  new ReplayError('mismatch', `The replay ${what}.`);

export const tooLong = (limit: string): ReplayError =>
  new ReplayError('too-long', `The replay is too long: the limit is ${limit}.`);

export const newer = (): ReplayError =>
  new ReplayError('newer', 'The replay is from a newer release.');

/** Throws if a game of this length cannot be a replay. */
export function checkLength(ticks: number, commands: number): void {
  if (ticks > MAX_TICKS) throw tooLong('two hours of play');
  if (commands > MAX_COMMANDS) throw tooLong(`${MAX_COMMANDS} commands`);
}
