/** Keeps balls inside the yard and out of each other. They all weigh the same. */
import { SLOWEST_BOUNCE } from './motion.js';
import {
  BALL_RADIUS,
  distanceBetween,
  forEachPair,
  REACH,
  WALLS,
  type Ball,
  type World,
} from './world.js';

const WALL_BOUNCE = 0.5;
const BALL_BOUNCE = 0.85;
/** Parting two balls can push one into a wall or the third, so it is done until all is clear. */
const MAX_ROUNDS = 60;
const OVERLAP_ALLOWED = 1e-7;

function bounceOffWalls(ball: Ball): void {
  for (const [axis, end] of WALLS) {
    if (ball[axis] * end < REACH) continue;
    const velocity = axis === 'x' ? 'vx' : 'vz';
    const rebound = ball[velocity] * end * WALL_BOUNCE;
    ball[axis] = REACH * end;
    if (rebound > 0) ball[velocity] = rebound < SLOWEST_BOUNCE ? 0 : -rebound * end;
  }
  ball.y = Math.max(ball.y, BALL_RADIUS);
}

/** Returns whether they overlapped. */
function bounceApart(a: Ball, b: Ball): boolean {
  const distance = distanceBetween(a, b);
  const overlap = 2 * BALL_RADIUS - distance;
  if (overlap <= OVERLAP_ALLOWED) return false;
  const [nx, ny, nz] =
    distance > 0
      ? [(b.x - a.x) / distance, (b.y - a.y) / distance, (b.z - a.z) / distance]
      : [1, 0, 0];
  const closing = Math.max(0, (a.vx - b.vx) * nx + (a.vy - b.vy) * ny + (a.vz - b.vz) * nz);
  const impulse = (closing * (closing < SLOWEST_BOUNCE ? 1 : 1 + BALL_BOUNCE)) / 2;

  for (const [ball, way] of [
    [a, -1],
    [b, 1],
  ] as const) {
    ball.x += (way * nx * overlap) / 2;
    ball.y += (way * ny * overlap) / 2;
    ball.z += (way * nz * overlap) / 2;
    ball.vx += way * nx * impulse;
    ball.vy += way * ny * impulse;
    ball.vz += way * nz * impulse;
  }
  return true;
}

export function collide(world: World): void {
  world.players.forEach(bounceOffWalls);
  for (let round = 0, isClear = false; !isClear && round < MAX_ROUNDS; round++) {
    isClear = true;
    forEachPair(world, (a, b) => {
      if (bounceApart(a, b)) isClear = false;
    });
    world.players.forEach(bounceOffWalls);
  }
}
