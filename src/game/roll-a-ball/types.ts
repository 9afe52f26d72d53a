/** The public types of the rules. `y` is up, `z` is toward the viewer, and the yard's centre is 0. */
import type { GameSetup, GameState, Rules } from '../core/rules.js';

export interface RollABallSetup extends GameSetup {
  /** 1 to 3. 1 if left out. */
  players?: number;
}

/** One seat's input for one tick. Each axis runs from -1 to 1; a diagonal is no stronger. */
export interface SeatInput {
  x?: number;
  z?: number;
  jump?: boolean;
}

export interface RollABallInput {
  players?: readonly (SeatInput | undefined)[];
}

/** A player's score, and the centre of their ball. */
export interface RollABallPlayer {
  readonly score: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface RollABallState extends GameState {
  readonly ticksLeft: number;
  readonly players: readonly RollABallPlayer[];
  /** Those that are left. */
  readonly cubes: readonly { readonly x: number; readonly z: number }[];
  /** Indexes into `players`: several for a tie, none until the game is over. */
  readonly winners: readonly number[];
}

export type RollABallRules = Rules<RollABallState, RollABallInput, RollABallSetup>;
