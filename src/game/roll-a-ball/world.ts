/** The whole state, private fields included. A tick changes a draft of it in place. */
import { magnitude } from '../core/geometry.js';
import type { Generator } from '../core/random.js';
import type { Difficulty, Mutable } from '../core/rules.js';
import type { RollABallCube, RollABallPlayer, RollABallState } from './types.js';

/** From the yard's centre to a wall. */
export const YARD_HALF = 11;
export const BALL_RADIUS = 0.8;
/** How far from the yard's centre a ball's centre can get. */
export const REACH = YARD_HALF - BALL_RADIUS;

/** Each wall's axis, and the end of it that the wall is at. */
export const WALLS = [
  ['x', -1],
  ['x', 1],
  ['z', -1],
  ['z', 1],
] as const;

export interface Spot {
  readonly x: number;
  readonly z: number;
}

export type Quaternion = readonly [x: number, y: number, z: number, w: number];

export interface Ball extends Mutable<RollABallPlayer> {
  /** Units a second. */
  vx: number;
  vy: number;
  vz: number;
  /** It touched the floor in the latest tick. */
  isGrounded: boolean;
  /** Radians a second about the x and z axes. */
  spinX: number;
  spinZ: number;
  orientation: Quaternion;
}

export type RollABallEvent =
  | { type: 'hurry' | 'gameOver' | 'roundOver' | 'roundStart' | 'goldenCube' }
  | ({ type: 'cube'; player: number } & RollABallCube)
  | ({ type: 'jump' | 'bump' | 'knock' | 'boost' | 'fall' | 'respawn'; player: number } & Spot)
  | ({ type: 'bumper'; player: number; bumper: number } & Spot)
  | ({ type: 'wallHit'; player: number; wall: number } & Spot)
  | ({ type: 'collisionWon'; player: number; loser: number } & Spot);

export interface World extends Mutable<RollABallState>, Generator {
  events: RollABallEvent[];
  players: Ball[];
  difficulty: Difficulty;
  /** The pairs (two balls, or a ball and a wall) that are in contact. */
  touching: readonly number[];
  /** When each pair last cost a point. */
  costTicks: Readonly<Record<number, number>>;
}

/** A copy that is safe to change: what it shares with the original is replaced, never edited. */
export const draftOf = <State extends World>(world: State): State => ({
  ...world,
  events: [],
  players: world.players.map((ball) => ({ ...ball })),
});

/** Each pair that can touch has a number: a seat has eight, four for walls and then its rivals. */
export const wallPair = (seat: number, wall: number): number => 8 * seat + wall;
export const ballPair = (seatA: number, seatB: number): number => 8 * seatA + 4 + seatB;

/** Things this close are in contact. */
export const TOUCHING_GAP = 1e-6;

export const lengthOf = (x: number, y: number, z: number): number =>
  Math.sqrt(x * x + y * y + z * z);

/** Along the floor. */
export const distanceTo = (from: Spot, to: Spot): number => magnitude(to.x - from.x, to.z - from.z);

/** There must be at least one. */
export const nearestOf = <T extends Spot>(spots: readonly T[], to: Spot): T =>
  spots.reduce((best, spot) => (distanceTo(spot, to) < distanceTo(best, to) ? spot : best));

export const distanceBetween = (a: Ball, b: Ball): number =>
  lengthOf(b.x - a.x, b.y - a.y, b.z - a.z);

export function forEachPair(
  { players }: World,
  visit: (a: Ball, b: Ball, seatA: number, seatB: number) => void,
): void {
  players.forEach((a, seatA) =>
    players.forEach((b, seatB) => seatB > seatA && visit(a, b, seatA, seatB)),
  );
}
