/** The state of rush. A tick changes a draft of it in place. */
import type { Point } from '../../core/geometry.js';
import { seconds, TICKS_PER_SECOND, type Difficulty, type Mutable } from '../../core/rules.js';
import type { Grid } from '../grid.js';
import type { MazeChaser, MazeChaseState } from '../types.js';
import type { Actor, MazeChaseEvent } from '../world.js';

export const RUSH_TICKS = seconds(180);
export const SAMPLE_TICKS = seconds(5);
export const TOP_LEVEL = 20;

/** Tiles a second at level 1, and the share of that which each level adds. */
const SPEEDS: Record<Difficulty, number> = { easy: 6, normal: 7.2, hard: 8.2 };
const SPEED_PER_LEVEL = 0.026;

export interface Bat extends Mutable<MazeChaser> {
  readonly id: number;
  /** A sleeper wakes, and then joins the train. A roamer hunts by itself. */
  job: 'asleep' | 'waking' | 'train' | 'roamer';
  /** In the train: how far it is behind the player, along the player's path. */
  behind: number;
  /** Until it has woken, or until a roamer that was caught comes back. */
  waitTicks: number;
  isBlue: boolean;
}

export interface Bonus extends Point {
  readonly points: number;
  /** The half that it redraws: 0 for the left. It lies in the other. */
  readonly half: number;
}

export interface RushWorld extends Mutable<MazeChaseState> {
  events: MazeChaseEvent[];
  ticksLeft: number;
  readonly difficulty: Difficulty;
  layout: Grid;
  player: Actor;
  chasers: Bat[];
  phase: 'ready' | 'play' | 'lost';
  phaseTicks: number;
  isMoving: boolean;
  /** Where the player has turned, latest first, as far back as the train reaches. */
  corners: readonly Point[];
  /** How far the train's head keeps behind. It closes in on a player who stands still. */
  gap: number;
  frightTicks: number;
  /** Bats caught since the last star, and the highest such count in this game. */
  catches: number;
  bestFeast: number;
  /** Dots and bats toward the next level of speed. */
  progress: number;
  /** The dots that are left in each half. */
  halfDots: readonly number[];
  bonuses: readonly Bonus[];
  /** The order in which halves come, and how many have been redrawn. */
  readonly deck: readonly number[];
  redraws: number;
  nextId: number;
  /** The score after each `SAMPLE_TICKS`. */
  history: readonly number[];
}

/** Tiles a tick. */
export const speedOf = ({ difficulty, level }: RushWorld): number =>
  (SPEEDS[difficulty] * (1 + SPEED_PER_LEVEL * (level - 1))) / TICKS_PER_SECOND;

export const isAwake = ({ job, waitTicks }: Bat): boolean =>
  job === 'train' || (job === 'roamer' && waitTicks === 0);

export const trainOf = ({ chasers }: RushWorld): Bat[] =>
  chasers.filter(({ job }) => job === 'train');

export function newBat(world: RushWorld, job: Bat['job'], { x, y }: Point): Bat {
  const [id, role] = [world.nextId++, job === 'roamer' ? 'hunter' : 'flanker'] as const;
  const look = { role, direction: 'down', mode: 'home', target: { x, y } } as const;
  return { id, job, x, y, ...look, behind: 0, waitTicks: 0, isBlue: false };
}
