/** One tick of every ball in a yard. */
import { magnitude } from '../../core/geometry.js';
import { jump, push, roll, travel } from '../motion.js';
import type { RollABallInput, SeatInput } from '../types.js';
import { BALL_RADIUS, type Spot } from '../world.js';
import { collide } from './collisions.js';
import { followFalls } from './falls.js';
import { tileAt, type Tile } from './tiles.js';
import type { YardBall, YardWorld } from './world.js';
import { yardOf, type Yard } from './yard.js';

export const ICE_GRIP = 0.25;
/** Enough to get onto a step from beside it, and to correct a jump a little. */
const AIR_GRIP = 0.35;
/** A jump asked for this long after an edge still happens. */
const GRACE_TICKS = 6;
const BOOST_SPEED = 17;
/** The share of its sideways speed that a ball on a pad keeps each tick. */
const BOOST_SLIP = 0.85;
/** Under half a ball's radius a tick, so nothing can be passed through. */
const TOP_SPEED = 22;

/** The tile that a ball rolls on, or hops just over. */
function tileUnder(yard: Yard, ball: YardBall): Tile | undefined {
  const tile = tileAt(yard, ball);
  return tile && ball.y < tile.y + BALL_RADIUS + 0.2 ? tile : undefined;
}

function boost(world: YardWorld, ball: YardBall, player: number, way: Spot): void {
  const along = ball.vx * way.x + ball.vz * way.z;
  // A ball still on the pad loses a little speed each tick, which must not count as a new boost.
  if (along < BOOST_SPEED - 1) world.events.push({ type: 'boost', player, x: ball.x, z: ball.z });
  ball.vx = way.x === 0 ? ball.vx * BOOST_SLIP : way.x * BOOST_SPEED;
  ball.vz = way.z === 0 ? ball.vz * BOOST_SLIP : way.z * BOOST_SPEED;
}

function drive(
  world: YardWorld,
  yard: Yard,
  ball: YardBall,
  player: number,
  input?: SeatInput,
): void {
  const tile = tileUnder(yard, ball);
  ball.graceTicks = ball.isGrounded ? GRACE_TICKS : Math.max(0, ball.graceTicks - 1);
  const groundGrip = tile?.ground === 'ice' ? ICE_GRIP : 1;
  push(ball, input, ball.graceTicks > 0 ? groundGrip : AIR_GRIP);
  if (tile?.boost) boost(world, ball, player, tile.boost);
  if (input?.jump !== true || ball.graceTicks === 0) return;
  ball.graceTicks = 0;
  jump(world, ball, player);
}

function limitSpeed(ball: YardBall): void {
  const kept = TOP_SPEED / Math.max(TOP_SPEED, magnitude(ball.vx, ball.vz));
  ball.vx *= kept;
  ball.vz *= kept;
  ball.vy = Math.max(ball.vy, -TOP_SPEED);
}

/** Returns the pairs that met. */
export function moveBalls(world: YardWorld, input?: RollABallInput): ReadonlySet<number> {
  const yard = yardOf(world);
  world.yardTicks++;
  world.players.forEach((ball, seat) => {
    if (ball.fallTicks === 0) drive(world, yard, ball, seat, input?.players?.[seat]);
    limitSpeed(ball);
    travel(ball);
    ball.isGrounded = false;
  });
  const met = collide(world, yard);
  for (const ball of world.players) roll(ball, false);
  followFalls(world, yard);
  return met;
}
