/** Moves balls along their paths, contact by contact, so that none passes through anything. */
import { sweep, type Axis, type Box } from '../core/geometry.js';
import { TICKS_PER_SECOND } from '../core/rules.js';
import { hungryMuncher } from './muncher.js';
import { paddleBox, resizePaddle, returnBall } from './paddles.js';
import type { ArkapongBlock } from './types.js';
import { blownX, blownY, stepWind } from './wind.js';
import { BALL_RADIUS, ballBox, removeBall, type Ball, type World } from './world.js';

export const MAX_BALLS = 10;

interface Contact {
  /** Seconds from now. */
  time: number;
  axis: Axis;
  target: 'wall' | 'edge' | 'paddle' | 'muncher' | ArkapongBlock;
}

const sideAhead = (ball: Ball): 'left' | 'right' => (ball.vx < 0 ? 'left' : 'right');

const timeToBound = (position: number, velocity: number, size: number): number =>
  Math.max(0, ((velocity < 0 ? BALL_RADIUS : size - BALL_RADIUS) - position) / velocity);

function firstContact(world: World, ball: Ball, vx: number, vy: number): Contact {
  const toWall = timeToBound(ball.y, vy, world.rows);
  const toEdge = timeToBound(ball.x, vx, world.columns);
  let first: Contact =
    toWall <= toEdge
      ? { time: toWall, axis: 'y', target: 'wall' }
      : { time: toEdge, axis: 'x', target: 'edge' };

  const mover = ballBox(ball);
  const consider = (box: Box | null, target: Contact['target']): void => {
    const meeting = box && sweep(mover, vx, vy, box);
    if (meeting && meeting.time < first.time) first = { ...meeting, target };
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
function split(world: World, ball: Ball): Ball {
  const twin = { ...ball, id: world.nextId++, vx: -ball.vx, vy: -ball.vy };
  world.balls = [...world.balls, twin];
  world.events.push({ type: 'split', x: ball.x, y: ball.y });
  return twin;
}

function breakBlock(world: World, ball: Ball, block: ArkapongBlock, timeLeft: number): void {
  const { kind, x, y, width, height } = block;
  world.blocks = world.blocks.filter((other) => other !== block);
  world.score++;
  world.events.push({ type: 'blockHit', kind, x, y, width, height });

  if (kind === 'grow') resizePaddle(world, ball.lastHitBy, 'paddleGrow');
  if (kind === 'shrink') resizePaddle(world, ball.lastHitBy, 'paddleShrink');
  if (kind === 'wind') stepWind(world, ball);
  if (kind === 'splitter' && world.balls.length < MAX_BALLS) {
    fly(world, split(world, ball), timeLeft);
  }
}

function fly(world: World, ball: Ball, duration: number): void {
  const vx = blownX(world.wind, ball.vx);
  const vy = blownY(world.wind, ball.vy);
  const { time, axis, target } = firstContact(world, ball, vx, vy);
  ball.x += vx * Math.min(time, duration);
  ball.y += vy * Math.min(time, duration);
  if (time > duration) return;

  if (target === 'edge') return removeBall(world, ball, 'ballLost');
  if (target === 'muncher') return removeBall(world, ball, 'ballEaten');
  if (target === 'paddle') {
    returnBall(world, ball, sideAhead(ball));
  } else {
    if (target === 'wall') world.events.push({ type: 'wallHit', x: ball.x, y: ball.y });
    else breakBlock(world, ball, target, duration - time);
    reflect(ball, axis);
  }
  fly(world, ball, duration - time);
}

export function moveBalls(world: World): void {
  // Splits and losses replace the list, so this loop sees only the balls that began the tick.
  for (const ball of world.balls) fly(world, ball, 1 / TICKS_PER_SECOND);
}
