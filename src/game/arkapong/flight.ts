/** Moves balls along their paths, contact by contact, so that none passes through anything. */
import { overlaps, sweep, type Axis, type Box } from '../core/geometry.js';
import { TICKS_PER_SECOND } from '../core/rules.js';
import { hungryMuncher } from './muncher.js';
import { forCaughtBalls, paddleBox, resizePaddle, returnBall } from './paddles.js';
import type { ArkapongBlock } from './types.js';
import { blownX, blownY, stepWind } from './wind.js';
import { BALL_RADIUS, ballBox, removeBall, type Ball, type World } from './world.js';

const MAX_BALLS = 10;

interface Contact {
  ball: Ball;
  /** Seconds from now. */
  time: number;
  axis: Axis;
  target: 'wall' | 'edge' | 'paddle' | 'muncher' | ArkapongBlock;
}

const sideAhead = (ball: Ball): 'left' | 'right' => (ball.vx < 0 ? 'left' : 'right');

const timeToBound = (position: number, velocity: number, size: number): number =>
  Math.max(0, ((velocity < 0 ? BALL_RADIUS : size - BALL_RADIUS) - position) / velocity);

function firstContact(world: World, ball: Ball): Contact {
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
  for (const block of world.blocks) consider(block, block);
  return first;
}

function reflect(ball: Ball, axis: Axis): void {
  if (axis === 'x') ball.vx = -ball.vx;
  else ball.vy = -ball.vy;
}

/** Adds a twin that goes back the way the ball came. */
function split(world: World, ball: Ball): void {
  world.balls.push({ ...ball, id: world.nextId++, vx: -ball.vx, vy: -ball.vy });
  world.events.push({ type: 'split', x: ball.x, y: ball.y });
}

function breakBlock(world: World, ball: Ball, block: ArkapongBlock): void {
  const { kind, x, y, width, height } = block;
  world.blocks = world.blocks.filter((other) => other !== block);
  world.score++;
  world.events.push({ type: 'blockHit', kind, x, y, width, height });

  if (kind === 'grow') {
    resizePaddle(world, ball.lastHitBy, 'paddleGrow');
    forCaughtBalls(world, returnBall);
  }
  if (kind === 'shrink') resizePaddle(world, ball.lastHitBy, 'paddleShrink');
  if (kind === 'wind') stepWind(world, ball);
  if (kind === 'splitter' && world.balls.length < MAX_BALLS) split(world, ball);
}

function resolve(world: World, { ball, axis, target }: Contact): void {
  if (target === 'edge') return removeBall(world, ball, 'ballLost');
  if (target === 'muncher') return removeBall(world, ball, 'ballEaten');
  if (target === 'paddle') return returnBall(world, ball, sideAhead(ball));
  if (target === 'wall') world.events.push({ type: 'wallHit', x: ball.x, y: ball.y });
  else breakBlock(world, ball, target);
  reflect(ball, axis);
}

function advance(world: World, duration: number): void {
  for (const ball of world.balls) {
    ball.x += blownX(world.wind, ball.vx) * duration;
    ball.y += blownY(world.wind, ball.vy) * duration;
  }
}

/**
 * All balls share one clock, because a contact of one can change what lies ahead of another:
 * it may break a block, turn the wind or lengthen a paddle.
 */
export function moveBalls(world: World): void {
  let timeLeft = 1 / TICKS_PER_SECOND;
  while (world.balls.length > 0) {
    const next = world.balls
      .map((ball) => firstContact(world, ball))
      .reduce((earliest, contact) => (contact.time < earliest.time ? contact : earliest));
    if (next.time > timeLeft) return advance(world, timeLeft);
    advance(world, next.time);
    timeLeft -= next.time;
    resolve(world, next);
  }
}
