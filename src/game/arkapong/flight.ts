/** Moves balls along their paths, contact by contact, so that none passes through anything. */
import { overlaps, sweep, type Axis, type Box, type Point } from '../core/geometry.js';
import { TICKS_PER_SECOND } from '../core/rules.js';
import { hungryMuncher } from './muncher.js';
import { forCaughtBalls, isNearSide, paddleBox } from './paddles.js';
import { blownX, blownY } from './wind.js';
import { BALL_RADIUS, removeBall, type Ball, type Side, type World } from './world.js';

/** What stands in the balls' way in a mode, and what a meeting does. */
export interface Court<W extends World, Obstacle extends Box = Box> {
  /** At least those that come within `reach` of a point. */
  obstacles(world: W, near: Point, reach: number): readonly Obstacle[];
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

/** A ball's way in this tick: its box, its velocity in the wind, and how far it can get. */
interface Flight extends Box {
  readonly ball: Ball;
  readonly vx: number;
  readonly vy: number;
  readonly reach: number;
}

function flightOf({ wind }: World, ball: Ball): Flight {
  const [vx, vy] = [blownX(wind, ball.vx), blownY(wind, ball.vy)];
  const reach = (Math.abs(vx) + Math.abs(vy)) / TICKS_PER_SECOND;
  const [x, y] = [ball.x - BALL_RADIUS, ball.y - BALL_RADIUS];
  return { ball, vx, vy, reach, x, y, width: 2 * BALL_RADIUS, height: 2 * BALL_RADIUS };
}

/** The contact with `box` if that comes before `first`, and otherwise `first`. */
function sooner(first: Contact, flight: Flight, box: Box, target: Contact['target']): Contact {
  // Most things are out of reach, which is cheaper to see than when a ball would meet them.
  const meeting = overlaps(flight, box, flight.reach) && sweep(flight, flight.vx, flight.vy, box);
  if (!meeting || !(meeting.time < first.time)) return first;
  return { ball: flight.ball, time: meeting.time, axis: meeting.axis, target };
}

function firstContact<W extends World>(world: W, ball: Ball, court: Court<W>): Contact {
  const flight = flightOf(world, ball);
  const toWall = timeToBound(ball.y, flight.vy, world.rows);
  const toEdge = timeToBound(ball.x, flight.vx, world.columns);
  let first: Contact =
    toWall <= toEdge
      ? { ball, time: toWall, axis: 'y', target: 'wall' }
      : { ball, time: toEdge, axis: 'x', target: 'edge' };

  if (isNearSide(world, ball, flight.reach))
    first = sooner(first, flight, paddleBox(world, sideAhead(ball)), 'paddle');
  const muncher = hungryMuncher(world);
  if (muncher) first = sooner(first, flight, muncher, 'muncher');
  for (const obstacle of court.obstacles(world, ball, flight.reach + 2 * BALL_RADIUS))
    first = sooner(first, flight, obstacle, obstacle);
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
    let next: Contact | undefined;
    for (const ball of world.balls) {
      if (ball.hold) continue;
      const contact = firstContact(world, ball, court);
      if (!next || contact.time < next.time) next = contact;
    }
    if (!next || next.time > timeLeft) return advance(world, timeLeft);
    if (next.time < STALL_SECONDS) stalls++;
    advance(world, next.time);
    timeLeft -= next.time;
    resolve(world, next, court);
  }
}
