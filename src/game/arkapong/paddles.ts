import { numberOr } from '../core/check.js';
import { clamp, overlaps, type Box } from '../core/geometry.js';
import { TICKS_PER_SECOND } from '../core/rules.js';
import { PADDLE_LEAN, reflectOffArc, WALL_LEAN } from './curve.js';
import type { PaddleInput } from './types.js';
import { BALL_RADIUS, ballBox, SIDES, type Ball, type Side, type World } from './world.js';

export const PADDLE_LENGTH = 5;
const SHORTEST = 3;
/** As a multiple of the ball's speed. */
const TOP_SPEED = 2;

export const isWall = (world: World, side: Side): boolean =>
  side === 'left' && !world.options.aiPaddle && !world.hasLeftPlayer;

/** Cells a second. */
export const paddleSpeed = (world: World): number => TOP_SPEED * world.ballSpeed;

/** Where a ball's centre is as it touches this side's paddle. */
export const faceX = (world: World, side: Side): number =>
  side === 'left' ? 1 + BALL_RADIUS : world.columns - 1 - BALL_RADIUS;

/** False only if a ball that goes as far as `reach` can touch neither paddle. */
export const isNearSide = ({ columns }: World, { x }: Ball, reach: number): boolean =>
  Math.min(x, columns - x) < 1 + 2 * BALL_RADIUS + reach;

export function paddleBox(world: World, side: Side): Box {
  const { y, length } = world.paddles[side];
  return {
    x: side === 'left' ? 0 : world.columns - 1,
    y: y - length / 2,
    width: 1,
    height: length,
  };
}

/** Sets a paddle's place and length, keeping it inside the arena. */
export function placePaddle(world: World, side: Side, y: number, length: number): void {
  world.paddles[side] = { y: clamp(y, length / 2, world.rows - length / 2), length };
}

/** Moves a paddle toward `targetY` for one tick, at no more than `throttle` of its top speed. */
export function steerPaddle(world: World, side: Side, targetY: number, throttle = 1): void {
  const { y, length } = world.paddles[side];
  const reach = (paddleSpeed(world) / TICKS_PER_SECOND) * throttle;
  placePaddle(world, side, clamp(targetY, y - reach, y + reach), length);
}

/** Moves a paddle as a player's input says. */
export function followInput(world: World, side: Side, input?: PaddleInput): void {
  const move = clamp(numberOr(input?.move, 0), -1, 1);
  if (move) steerPaddle(world, side, move * Infinity, Math.abs(move));
  else steerPaddle(world, side, numberOr(input?.aimY, world.paddles[side].y));
}

export function resizePaddle(
  world: World,
  side: Side | undefined,
  type: 'paddleGrow' | 'paddleShrink' | 'paddleBite',
): void {
  if (!side || isWall(world, side)) return;
  const { y, length } = world.paddles[side];
  const longest = world.longestPaddle ?? (world.rows % 2 ? world.rows : world.rows - 1);
  const wanted = length + (type === 'paddleGrow' ? 2 : -2);
  placePaddle(world, side, y, clamp(wanted, SHORTEST, longest));
  world.events.push({ type, side, x: faceX(world, side), y });
}

/**
 * Sends a ball back into the field. One that an end of the paddle caught leaves from the face
 * too: left where it was, the faster paddle would catch it again or crush it against a wall.
 */
export function returnBall(world: World, ball: Ball, side: Side): void {
  const outward = side === 'left' ? 1 : -1;
  if (world.options.curvedPaddles) {
    const { y, length } = world.paddles[side];
    const offset = clamp((ball.y - y) / (length / 2), -1, 1);
    reflectOffArc(ball, outward, offset * (isWall(world, side) ? WALL_LEAN : PADDLE_LEAN));
  } else {
    ball.vx = outward * Math.abs(ball.vx);
  }
  ball.x = faceX(world, side);
  ball.lastHitBy = side;
  world.events.push({ type: 'paddleHit', side, x: ball.x, y: ball.y });
}

/** Calls `free` for each ball that a paddle has moved or grown into. */
export function forCaughtBalls<W extends World>(
  world: W,
  free: (world: W, ball: Ball, side: Side) => void,
): void {
  if (!world.balls.some((ball) => isNearSide(world, ball, 0))) return;
  for (const side of SIDES) {
    const paddle = paddleBox(world, side);
    for (const ball of world.balls) if (overlaps(ballBox(ball), paddle)) free(world, ball, side);
  }
}
