/** Where balls will be, allowing for walls and wind but not for blocks or curves. */
import type { Point } from '../core/geometry.js';
import { faceX, paddleSpeed } from './paddles.js';
import { blownX, blownY } from './wind.js';
import { BALL_RADIUS, type Ball, type Side, type World } from './world.js';

/** Follows one coordinate as it bounces between two limits, at a speed that depends on its way. */
function bounce(
  from: number,
  velocity: number,
  duration: number,
  min: number,
  max: number,
  blown: (velocity: number) => number,
): number {
  const limit = velocity > 0 ? max : min;
  const untilLimit = (limit - from) / blown(velocity);
  return duration <= untilLimit
    ? from + blown(velocity) * duration
    : bounce(limit, -velocity, duration - untilLimit, min, max, blown);
}

const yAfter = ({ rows, wind }: World, ball: Ball, duration: number): number =>
  bounce(ball.y, ball.vy, duration, BALL_RADIUS, rows - BALL_RADIUS, (vy) => blownY(wind, vy));

/** Where a ball will be after `duration` seconds, if both sides return it. */
export function placeAfter(world: World, ball: Ball, duration: number): Point {
  const [left, right] = [faceX(world, 'left'), faceX(world, 'right')];
  return {
    x: bounce(ball.x, ball.vx, duration, left, right, (vx) => blownX(world.wind, vx)),
    y: yAfter(world, ball, duration),
  };
}

/** When (in seconds) and where the balls that are heading for a side will cross, soonest first. */
export function arrivals(world: World, side: Side): { ball: Ball; time: number; y: number }[] {
  const found = [];
  for (const ball of world.balls) {
    if (ball.vx < 0 !== (side === 'left')) continue;
    const time = (faceX(world, side) - ball.x) / blownX(world.wind, ball.vx);
    if (time >= 0) found.push({ ball, time, y: yAfter(world, ball, time) });
  }
  return found.length > 1 ? found.sort((a, b) => a.time - b.time) : found;
}

/**
 * Where to wait while no ball is coming. From halfway between the middle and the far side's next
 * hit, both the return and a new serve are in reach, even in the tallest arena.
 */
function restingY(world: World, side: Side): number {
  const middle = world.rows / 2;
  const [farHit] = arrivals(world, side === 'left' ? 'right' : 'left');
  return (middle + (farHit?.y ?? middle)) / 2;
}

/** Where the next ball to arrive will cross. */
export const nextCrossingY = (world: World, side: Side): number =>
  arrivals(world, side)[0]?.y ?? restingY(world, side);

/** The same, but giving up on balls that the paddle cannot get to in time. */
export function nextReachableY(world: World, side: Side): number {
  const paddle = world.paddles[side];
  const inReach = arrivals(world, side).find(
    ({ time, y }) =>
      Math.abs(y - paddle.y) <= paddle.length / 2 + BALL_RADIUS + paddleSpeed(world) * time,
  );
  return inReach?.y ?? nextCrossingY(world, side);
}
