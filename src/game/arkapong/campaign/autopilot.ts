/** The campaign's autopilot. It aims its returns, and fetches capsules when there is time. */
import { centreOf, sweep } from '../../core/geometry.js';
import { PADDLE_LEAN, reflectOffArc } from '../curve.js';
import { arrivals, nextReachableY } from '../forecast.js';
import { faceX, paddleSpeed } from '../paddles.js';
import type { ArkapongInput } from '../types.js';
import { BALL_RADIUS, ballBox, type Ball } from '../world.js';
import { isBad } from './capsules.js';
import { targetsOf } from './help.js';
import type { CampaignWorld } from './world.js';

/** Where on the paddle it may take a ball, from -1 to 1. The safest come first. */
const OFFSETS = [0, 0.3, -0.3, 0.6, -0.6];
/** The safety margin for getting from a capsule back to the ball. */
const MARGIN_SECONDS = 0.35;

/** Whether a ball that leaves the paddle meets a target first, within one bounce off a wall. */
function meetsTarget(world: CampaignWorld, ball: Ball, bounces = 1): boolean {
  const wallY = ball.vy < 0 ? BALL_RADIUS : world.rows - BALL_RADIUS;
  const mover = ballBox(ball);
  let [soonest, isTarget] = [(wallY - ball.y) / ball.vy, undefined as boolean | undefined];
  const toWall = soonest;
  for (const obstacle of world.boss ? [...world.bricks, world.boss] : world.bricks) {
    const time = sweep(mover, ball.vx, ball.vy, obstacle)?.time ?? Infinity;
    if (time < soonest) [soonest, isTarget] = [time, obstacle.kind !== 'steel'];
  }
  const bounced = { ...ball, x: ball.x + ball.vx * toWall, y: wallY, vy: -ball.vy };
  return isTarget ?? (bounces > 0 && meetsTarget(world, bounced, bounces - 1));
}

/** Where the paddle's centre should be for a ball that will cross at `y`. */
function aimAt(world: CampaignWorld, ball: Ball, time: number, y: number): number {
  const span = world.rows - 2 * BALL_RADIUS;
  const wallBounces = Math.floor((ball.y - BALL_RADIUS + ball.vy * time) / span);
  const vy = wallBounces % 2 ? -ball.vy : ball.vy;
  const offset = OFFSETS.find((offset) => {
    const returned = { ...ball, x: faceX(world, 'right'), y, vy };
    reflectOffArc(returned, -1, offset * PADDLE_LEAN);
    return meetsTarget(world, returned);
  });
  return y - ((offset ?? 0) * world.paddles.right.length) / 2;
}

export function autopilot(world: CampaignWorld): ArkapongInput {
  const flying = { ...world, balls: world.balls.filter(({ hold }) => !hold) };
  const [target] = targetsOf(world);
  if (flying.balls.length === 0) return { aimY: target && centreOf(target).y, fire: true };

  const wanted = nextReachableY(flying, 'right');
  const next = arrivals(flying, 'right').find(({ y }) => y === wanted);
  const capsule = world.capsules.find(({ kind, x, y, vx }) => {
    const time = (faceX(world, 'right') - x) / vx;
    const wayBack = Math.abs(y - wanted) / paddleSpeed(world) + MARGIN_SECONDS;
    return !isBad(kind) && time < 1 && time + wayBack < (next?.time ?? Infinity);
  });
  return {
    aimY: capsule?.y ?? (next ? aimAt(world, next.ball, next.time, next.y) : wanted),
    fire: true,
  };
}
