/** The public types of the rules. `y` is up, `z` is toward the viewer, and the yard's centre is 0. */
import type { GameRules } from '../core/gameRules.js';
import type { GameEvent, GameSetup, GameState } from '../core/rules.js';

export interface RollABallSetup extends GameSetup {
  /** 1 to 3, and only 1 in `tour`. 1 if left out. */
  players?: number;
  /** The level of `tour`, or the first of `party`: 1 to 12. If left out, 1 in `tour` and any in `party`. */
  level?: number;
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

export interface RollABallCube {
  readonly x: number;
  readonly z: number;
  /** In `tour` and `party`. */
  readonly y?: number;
  /** 3 for the golden cube of `party`. Any other is worth 1. */
  readonly value?: number;
}

export type Medal = 'bronze' | 'silver' | 'gold';

export interface RollABallState extends GameState {
  readonly events: readonly GameEvent[];
  readonly ticksLeft: number;
  readonly players: readonly RollABallPlayer[];
  /** Those that are left. */
  readonly cubes: readonly RollABallCube[];
  /** Indexes into `players`: several for a tie, none until the game is over. */
  readonly winners: readonly number[];
  /** In `tour` and `party`: the level, and whether player 1 has won. */
  readonly level?: number;
  readonly won?: boolean;
  /** In `tour`: the time so far, and the medal that it earned. */
  readonly timeMs?: number;
  readonly medal?: Medal | null;
  /** In `party`: 1 to 3. `ticksLeft` is the round's. */
  readonly round?: number;
}

export type RollABallRules = GameRules<RollABallState, RollABallInput, RollABallSetup, never>;
