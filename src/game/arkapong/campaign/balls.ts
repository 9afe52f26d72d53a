/** Serving, catching and multiplying balls. */
import { clamp, otherLeg, type Point } from '../../core/geometry.js';
import { between, eitherSign } from '../../core/random.js';
import { seconds } from '../../core/rules.js';
import { noteReturn } from '../multiplier.js';
import { faceX, returnBall } from '../paddles.js';
import { MAX_BALLS } from '../splitter.js';
import { BALL_RADIUS, type Side } from '../world.js';
import { speedOfBalls } from './powers.js';
import type { CampaignBall, CampaignWorld } from './world.js';

export const HOLD_TICKS = seconds(3);
/** Sines of the angle from level. */
const SERVE_SLOPES = [0.12, 0.3] as const;
const FAN_SLOPES = [0.2, 0.65] as const;

function newBall(
  world: CampaignWorld,
  { x, y }: Point,
  across: number,
  slope: number,
): CampaignBall {
  const speed = speedOfBalls(world);
  const [vx, vy] = [across * otherLeg(slope) * speed, slope * speed];
  return { id: world.nextId++, x, y, vx, vy, busyTick: world.tick };
}

/** Puts a new ball on the paddle. */
export function addBallToServe(world: CampaignWorld): void {
  const place = { x: faceX(world, 'right'), y: world.paddles.right.y };
  const ball = newBall(world, place, -1, eitherSign(world) * between(world, ...SERVE_SLOPES));
  world.balls = [
    ...world.balls,
    { ...ball, hold: { offset: 0, untilTick: world.tick + HOLD_TICKS } },
  ];
}

/** Two more fan out from the oldest, away from the paddle. */
export function addBalls(world: CampaignWorld): void {
  const [source] = world.balls;
  for (const way of [-1, 1]) {
    if (!source || world.balls.length >= MAX_BALLS) return;
    const place = { x: Math.min(source.x, faceX(world, 'right')), y: source.y };
    world.balls.push(newBall(world, place, -1, way * between(world, ...FAN_SLOPES)));
    world.events.push({ type: 'split', ...place });
  }
}

export function returnOrCatch(world: CampaignWorld, ball: CampaignBall, side: Side): void {
  returnBall(world, ball, side);
  if (side === 'left') return;
  noteReturn(world, ball);
  ball.busyTick = world.tick;
  if (world.powers.catch)
    ball.hold = { offset: ball.y - world.paddles.right.y, untilTick: world.tick + HOLD_TICKS };
}

/** Moves the balls that rest on the paddle with it, and lets them go. */
export function carryBalls(world: CampaignWorld, fires: boolean): void {
  const { y, length } = world.paddles.right;
  for (const ball of world.balls) {
    if (!ball.hold) continue;
    const offset = clamp(ball.hold.offset, -length / 2, length / 2);
    ball.y = clamp(y + offset, BALL_RADIUS, world.rows - BALL_RADIUS);
    ball.busyTick = world.tick;
    if (!fires && world.tick < ball.hold.untilTick) continue;
    delete ball.hold;
    world.events.push({ type: 'serve', x: ball.x, y: ball.y });
  }
}
