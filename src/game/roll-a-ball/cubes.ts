import { magnitude } from '../core/geometry.js';
import { between, pick } from '../core/random.js';
import { BALL_RADIUS, lengthOf, YARD_HALF, type Ball, type Spot, type World } from './world.js';

export const CUBE_COUNT = 12;
export const CUBE_SIDE = 0.85;
/** A cube floats at the height of a rolling ball's centre. */
export const CUBE_HEIGHT = BALL_RADIUS;
/** A cube spins, so it is touched as the sphere that it sweeps, more or less. */
export const TOUCH_DISTANCE = BALL_RADIUS + 0.6;
const WALL_CLEARANCE = 2.2;
const SPACING = 3;

export function scatterCubes(world: World): void {
  const limit = YARD_HALF - WALL_CLEARANCE;
  const cubes: Spot[] = [];
  // Twelve take up a small part of the yard, so a free place is never many draws away.
  while (cubes.length < CUBE_COUNT) {
    const x = between(world, -limit, limit);
    const z = between(world, -limit, limit);
    const isClear = (other: Spot): boolean => magnitude(other.x - x, other.z - z) >= SPACING;
    if (cubes.every(isClear) && world.players.every(isClear)) cubes.push({ x, z });
  }
  world.cubes = cubes;
}

function isNearAny({ x, z }: Ball, cubes: readonly Spot[]): boolean {
  for (const cube of cubes)
    if (Math.abs(x - cube.x) <= TOUCH_DISTANCE && Math.abs(z - cube.z) <= TOUCH_DISTANCE)
      return true;
  return false;
}

export function gatherCubes(world: World): void {
  // In nearly every tick, every cube is far from every ball, which is cheap to see.
  if (!world.players.some((ball) => isNearAny(ball, world.cubes))) return;
  for (const cube of world.cubes) {
    const distances = world.players.map(({ x, y, z }) =>
      lengthOf(x - cube.x, y - (cube.y ?? CUBE_HEIGHT), z - cube.z),
    );
    const nearest = Math.min(...distances);
    if (nearest > TOUCH_DISTANCE) continue;
    // A tie is broken at random, so that no seat is favoured.
    const player = pick(
      world,
      [...distances.keys()].filter((seat) => distances[seat] === nearest),
    ) as number;
    (world.players[player] as Ball).score += cube.value ?? 1;
    world.cubes = world.cubes.filter((other) => other !== cube);
    world.events.push({ type: 'cube', player, ...cube });
  }
}
