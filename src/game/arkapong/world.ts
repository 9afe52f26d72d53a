/** The whole state, private fields included. A tick changes a draft of it in place. */
import { squareAround, type Box, type Point } from '../core/geometry.js';
import type { Generator } from '../core/random.js';
import type { Mutable } from '../core/rules.js';
import type { ArkapongEvent, Side } from './events.js';
import type { ArkapongBall, ArkapongBlock, ArkapongPaddle, ArkapongState } from './types.js';

export type { ArkapongEvent, Side };

export const SIDES = ['left', 'right'] as const;

export interface Ball extends Mutable<ArkapongBall> {
  lastHitBy?: Side;
  /** Whether it has hit a block since the player returned it. Left out until the player has. */
  hasScored?: boolean;
  /** While it rests on the paddle: how far from the paddle's centre, and when it leaves by itself. */
  hold?: { readonly offset: number; readonly untilTick: number };
}

/** One visit of the Muncher: a straight line from `x`, `y` that bounces off the arena's edges. */
export interface Visit extends Point {
  readonly vx: number;
  readonly vy: number;
  readonly arrivalTick: number;
  readonly hasBitten: boolean;
}

export interface World extends Mutable<ArkapongState>, Generator {
  events: ArkapongEvent[];
  balls: Ball[];
  paddles: Record<Side, ArkapongPaddle>;
  blocks: readonly ArkapongBlock[];
  /** Cells a second. */
  ballSpeed: number;
  nextId: number;
  /** When the latest serve was or, while a lost life is waited out, when the next will be. */
  serveTick: number;
  /** Set from the Muncher's warning until it leaves. */
  visit: Visit | null;
  nextWarningTick: number;
  /** The left side is a paddle, whatever the options say. */
  readonly hasLeftPlayer?: boolean;
  /** As long as the arena if left out. */
  readonly longestPaddle?: number;
  /** The wind blows to the right first. */
  readonly isWindMirrored?: boolean;
}

/** A copy that is safe to change: what it shares with the original is replaced, never edited. */
export const draftOf = <W extends World>(world: W): W => ({
  ...world,
  events: [],
  balls: world.balls.map((ball) => ({ ...ball })),
  paddles: { left: world.paddles.left, right: world.paddles.right },
});

export const BALL_RADIUS = 0.5;

export const ballBox = (ball: Point): Box => squareAround(ball, 2 * BALL_RADIUS);

export const servingSpot = (world: World): Point => ({ x: world.columns / 2, y: world.rows / 2 });

export function scaleSpeed(ball: Ball, factor: number): void {
  ball.vx *= factor;
  ball.vy *= factor;
}

export function removeBall(world: World, ball: Ball, type: 'ballLost' | 'ballEaten'): void {
  world.balls = world.balls.filter((other) => other !== ball);
  world.events.push({ type, x: ball.x, y: ball.y });
}
