/** The state of hunt. A tick changes a draft of it in place. */
import { seconds, TICKS_PER_SECOND, type Difficulty, type Mutable } from '../../core/rules.js';
import type { Grid } from '../grid.js';
import type { MazeChaseState } from '../types.js';
import type { Actor, MazeChaseEvent } from '../world.js';

export const HUNT_TICKS = seconds(180);
export const MAX_PLAYERS = 4;
export const [DASH_TICKS, REST_TICKS] = [seconds(0.6), seconds(3.5)];

/** Tiles a second. A player's depends only on their own input and role, so that a room never has to correct it. */
const SPEEDS = { firefly: 7.2, bat: 6.2, dash: 11.5, ownBat: 5.2 };

/** A seat's firefly or bat, or one of the game's own bats. */
export interface Runner extends Actor {
  isMoving: boolean;
  /** Counts down from a dash's start until the next is possible. */
  restTicks: number;
  /** While it is dazed, it can neither catch nor be caught. */
  dazedTicks: number;
  isBlue: boolean;
}

export interface HuntWorld extends Mutable<MazeChaseState> {
  events: MazeChaseEvent[];
  ticksLeft: number;
  scores: readonly number[];
  winners: readonly number[];
  firefly: number;
  /** That of the bots. */
  readonly difficulty: Difficulty;
  /** Makes each game's bots err in other places. */
  readonly salt: number;
  readonly layout: Grid;
  /** The seats', and then the game's own. */
  runners: Runner[];
  frightTicks: number;
  /** After a catch: who becomes the firefly, and when. */
  handover: { readonly seat: number; readonly tick: number } | null;
}

export const READY_TICKS = seconds(2);

export const isDashing = ({ restTicks }: Runner): boolean => restTicks > REST_TICKS - DASH_TICKS;

/** Tiles a tick. */
export function speedOf({ runners, firefly, scores }: HuntWorld, index: number): number {
  const asBat = isDashing(runners[index] as Runner) ? 'dash' : 'bat';
  const gait = index >= scores.length ? 'ownBat' : index === firefly ? 'firefly' : asBat;
  return SPEEDS[gait] / TICKS_PER_SECOND;
}
