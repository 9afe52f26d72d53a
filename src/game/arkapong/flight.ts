/** Moves balls along their paths, contact by contact, so that none passes through anything. */
import { overlaps, sweep, type Axis, type Box } from '../core/geometry.js';
import { TICKS_PER_SECOND } from '../core/rules.js';
import { hungryMuncher } from './muncher.js';
import { forCaughtBalls, paddleBox } from './paddles.js';
import { blownX, blownY } from './wind.js';
import { BALL_RADIUS, ballBox, removeBall, type Ball, type Side, type World } from './world.js';

/** What stands in the balls' way in a mode, and what a meeting does. */
export interface Court<W extends World, Obstacle extends Box = Box> {
  obstacles(world: W): readonly Obstacle[];
  /** Returns whether the ball bounces off. */
  hit(world: W, ball: Ball, obstacle: Obstacle, axis: Axis): boolean;
  returnBall(world: W, ball: Ball, side: Side): void;
  /** Returns whether a ball that reaches a side bounces off it. */
  saves(world: W, ball: Ball): boolean;
}

interface Contact {
  ball: Ball;
  /** Seconds from now. */
  time: number;
  axis: Axis;
  target: 'wall' | 'edge' | 'paddle' | 'muncher' | Box;
}

/** A contact that comes within so many seconds of the last is a stall. */
const STALL_SECONDS = 1e-7;
/** In one tick. A ball in a gap of exactly its own width would otherwise bounce for ever. */
const MAX_STALLS = 1000;

const sideAhead = (ball: Ball): 'left' | 'right' => (ball.vx < 0 ? 'left' : 'right');

const timeToBound = (position: number, velocity: number, size: number): number =>
  Math.max(0, ((velocity < 0 ? BALL_RADIUS : size - BALL_RADIUS) - position) / velocity);

function firstContact(world: World, ball: Ball, obstacles: readonly Box[]): Contact {
  if (ball.hold) return { ball, time: Infinity, axis: 'x', target: 'paddle' };
  const vx = blownX(world.wind, ball.vx);
  const vy = blownY(world.wind, ball.vy);
  const toWall = timeToBound(ball.y, vy, world.rows);
  const toEdge = timeToBound(ball.x, vx, world.columns);
  let first: Contact =
    toWall <= toEdge
      ? { ball, time: toWall, axis: 'y', target: 'wall' }
      : { ball, time: toEdge, axis: 'x', target: 'edge' };

  const mover = ballBox(ball);
  // Most things are out of this tick's reach, which is cheaper to see than when they would meet.
  const reach = (Math.abs(vx) + Math.abs(vy)) / TICKS_PER_SECOND;
  const consider = (box: Box | null, target: Contact['target']): void => {
    const meeting = box && overlaps(mover, box, reach) && sweep(mover, vx, vy, box);
    if (meeting && meeting.time < first.time) first = { ball, ...meeting, target };
  };
  consider(paddleBox(world, sideAhead(ball)), 'paddle');
  consider(hungryMuncher(world), 'muncher');
  for (const obstacle of obstacles) consider(obstacle, obstacle);
  return first;
}

function reflect(ball: Ball, axis: Axis): void {
  if (axis === 'x') ball.vx = -ball.vx;
  else ball.vy = -ball.vy;
}

function resolve<W extends World>(
  world: W,
  { ball, axis, target }: Contact,
  court: Court<W>,
): void {
  if (target === 'muncher') return removeBall(world, ball, 'ballEaten');
  if (target === 'paddle') return court.returnBall(world, ball, sideAhead(ball));
  if (target === 'edge') {
    if (!court.saves(world, ball)) return removeBall(world, ball, 'ballLost');
  } else if (target === 'wall') world.events.push({ type: 'wallHit', x: ball.x, y: ball.y });
  else if (!court.hit(world, ball, target, axis)) return;
  reflect(ball, axis);
}

function advance(world: World, duration: number): void {
  for (const ball of world.balls) {
    if (ball.hold) continue;
    ball.x += blownX(world.wind, ball.vx) * duration;
    ball.y += blownY(world.wind, ball.vy) * duration;
  }
}

/**
 * All balls share one clock, because a contact of one can change what lies ahead of another:
 * it may break a block, turn the wind or lengthen a paddle.
 */
export function moveBalls<W extends World>(world: W, court: Court<W>): void {
  forCaughtBalls(world, court.returnBall); // A paddle may have moved into a ball.
  let timeLeft = 1 / TICKS_PER_SECOND;
  let stalls = 0;
  while (world.balls.length > 0 && stalls < MAX_STALLS) {
    const obstacles = court.obstacles(world);
    const next = world.balls
      .map((ball) => firstContact(world, ball, obstacles))
      .reduce((earliest, contact) => (contact.time < earliest.time ? contact : earliest));
    if (next.time > timeLeft) return advance(world, timeLeft);
    if (next.time < STALL_SECONDS) stalls++;
    advance(world, next.time);
    timeLeft -= next.time;
    resolve(world, next, court);
  }
}
