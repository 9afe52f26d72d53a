/** Keeps balls inside the yard and out of each other. They all weigh the same. */
import { GRAVITY, SLOWEST_BOUNCE } from './motion.js';
import {
  BALL_RADIUS,
  ballPair,
  distanceBetween,
  forEachPair,
  REACH,
  wallPair,
  WALLS,
  type Ball,
  type World,
} from './world.js';

/** With more bounce, a ball that keeps pushing would return too late to count as the same hit. */
export const WALL_BOUNCE = 0.4;
const BALL_BOUNCE = 0.85;
/** Parting two balls can push one into a wall or the third, so it is done until all is clear. */
export const MAX_ROUNDS = 60;
export const OVERLAP_ALLOWED = 1e-7;

function bounceOffWalls(ball: Ball, seat: number, met: Set<number>): void {
  WALLS.forEach(([axis, end], wall) => {
    if (ball[axis] * end < REACH) return;
    met.add(wallPair(seat, wall));
    const velocity = axis === 'x' ? 'vx' : 'vz';
    const rebound = ball[velocity] * end * WALL_BOUNCE;
    ball[axis] = REACH * end;
    if (rebound > 0) ball[velocity] = rebound < SLOWEST_BOUNCE ? 0 : -rebound * end;
  });
}

/** Returns whether they overlapped. `lowestY` says how far down a ball's centre can be pressed. */
export function bounceApart(a: Ball, b: Ball, lowestY: (ball: Ball) => number): boolean {
  const distance = distanceBetween(a, b);
  const overlap = 2 * BALL_RADIUS - distance;
  if (overlap <= OVERLAP_ALLOWED) return false;
  const [lower, upper] = a.y <= b.y ? [a, b] : [b, a];
  const along = (axis: 'x' | 'y' | 'z'): number => (upper[axis] - lower[axis]) / distance;
  const [nx, ny, nz] = distance > 0 ? [along('x'), along('y'), along('z')] : [1, 0, 0];
  const closing = Math.max(
    0,
    (lower.vx - upper.vx) * nx + (lower.vy - upper.vy) * ny + (lower.vz - upper.vz) * nz,
  );
  // A ball on the floor gives way only sideways: the floor takes the rest of the blow.
  const lowerNy = lower.y <= lowestY(lower) && lower.vy <= 0 ? 0 : ny;
  const give = 1 + nx * nx + lowerNy * lowerNy + nz * nz;
  const shift = overlap / give;
  // Speed gained while sinking in was never there at the touch, and would keep a bounce going.
  const impact = Math.sqrt(Math.max(0, closing * closing - 2 * GRAVITY * (ny - lowerNy) * overlap));
  const impulse = (closing + (impact < SLOWEST_BOUNCE ? 0 : impact * BALL_BOUNCE)) / give;

  for (const [ball, x, y, z] of [
    [lower, -nx, -lowerNy, -nz],
    [upper, nx, ny, nz],
  ] as const) {
    ball.x += x * shift;
    ball.y = Math.max(lowestY(ball), ball.y + y * shift);
    ball.z += z * shift;
    ball.vx += x * impulse;
    ball.vy += y * impulse;
    ball.vz += z * impulse;
  }
  return true;
}

const motionOf = ({ vx, vy, vz }: Ball): number => (vx * vx + vy * vy + vz * vz) / 2;

const energyOf = (balls: readonly Ball[]): number =>
  balls.reduce((sum, ball) => sum + motionOf(ball) + GRAVITY * ball.y, 0);

/** Separating balls can raise one and add energy. That gain is taken out of their speed. */
function payForLift(balls: readonly Ball[], gain: number): void {
  const motion = balls.reduce((sum, ball) => sum + motionOf(ball), 0);
  const kept = gain < motion ? Math.sqrt(1 - gain / motion) : 0;
  for (const ball of balls) {
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    for (const velocity of ['vx', 'vy', 'vz'] as const) ball[velocity] = ball[velocity] * kept + 0;
  }
}

/** Returns the pairs that met, some of which a later push may have parted again. */
export function collide(world: World): ReadonlySet<number> {
  const { players } = world;
  const met = new Set<number>();
  const bumped = new Set<Ball>();
  const keepInside = (): void => players.forEach((ball, seat) => bounceOffWalls(ball, seat, met));
  const energy = energyOf(players);

  keepInside();
  for (let round = 0, isClear = false; !isClear && round < MAX_ROUNDS; round++) {
    isClear = true;
    forEachPair(world, (a, b, seatA, seatB) => {
      if (!bounceApart(a, b, () => BALL_RADIUS)) return;
      isClear = false;
      met.add(ballPair(seatA, seatB));
      bumped.add(a).add(b);
    });
    if (!isClear) keepInside();
  }

  const gain = bumped.size > 0 ? energyOf(players) - energy : 0;
  if (gain > 0) payForLift([...bumped], gain);
  return met;
}
