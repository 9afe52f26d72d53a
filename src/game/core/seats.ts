/** What a mode needs in order to be played in a room, with one seat for each player. */
import type { Engine, EngineTypes } from './engine.js';
import type { Difficulty } from './rules.js';

/** A match needs at least this many seats. */
export const MIN_SEATS = 2;

export interface Bot<T extends EngineTypes = EngineTypes> {
  /** Call it once for each tick. Only its own seat's part of the input counts. */
  play(state: T['state']): T['input'];
}

/** Its engine must pack an input as the seats' bytes in order, with the same number for each seat. */
export interface SeatedRules<T extends EngineTypes = EngineTypes> {
  readonly engine: Engine<T>;
  readonly maxSeats: number;
  /** The fields of its setup that a host may choose, beside the difficulty. */
  readonly choices: readonly string[];
  /** The setup fields for a match with this number of seats. */
  setupFor(seats: number): Partial<T['setup']>;
  createBot(seat: number, difficulty: Difficulty): Bot<T>;
}

/** The bytes that one seat has in each tick. */
export const seatWidth = <T extends EngineTypes>(
  engine: Engine<T>,
  state: T['state'],
  seats: number,
): number => engine.codec.pack(undefined, state).length / seats;

/** One seat's part of an input, packed. */
export function packSeat<T extends EngineTypes>(
  engine: Engine<T>,
  state: T['state'],
  input: T['input'],
  seat: number,
  width: number,
): Uint8Array {
  return Uint8Array.from(engine.codec.pack(input, state).slice(seat * width, (seat + 1) * width));
}
