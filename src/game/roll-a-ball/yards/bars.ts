/** Moving bars. Where one is follows from the time alone. */
import { lerp } from '../../core/geometry.js';
import { cosineOfTurn, sineOfTurn } from '../../core/trigonometry.js';
import { TICKS_PER_SECOND } from '../../core/rules.js';
import { distanceTo, type Spot } from '../world.js';
import type { BarPlan, Place } from './plan.js';
import type { Capsule } from './shapes.js';
import { TILE, tileOf, type Grid, type Tile } from './tiles.js';

export const BAR_RADIUS = 0.3;
/** Below a ball's centre, so that a ball with nowhere else to go is lifted over it. */
const BAR_HEIGHT = 0.5;

function barThrough({ x, z }: Spot, floor: number, way: Spot, length: number): Capsule {
  const end = (reach: number): Capsule['from'] => ({
    x: x + way.x * reach,
    y: floor + BAR_HEIGHT,
    z: z + way.z * reach,
  });
  return { from: end((-length * TILE) / 2), to: end((length * TILE) / 2), radius: BAR_RADIUS };
}

export function barAt(grid: Grid, bar: BarPlan, ticks: number): Capsule {
  const tileIn = (place: Place): Tile => tileOf(grid, place[0], place[1]) as Tile;
  const turns = ticks / TICKS_PER_SECOND / bar.seconds + (bar.phase ?? 0);
  if ('pivot' in bar) {
    const pivot = tileIn(bar.pivot);
    return barThrough(pivot, pivot.y, { x: cosineOfTurn(turns), z: sineOfTurn(turns) }, bar.length);
  }
  const [from, to] = [tileIn(bar.from), tileIn(bar.to)];
  const share = (1 - cosineOfTurn(turns)) / 2;
  const distance = distanceTo(from, to);
  const middle = { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
  const way = { x: (from.z - to.z) / distance, z: (to.x - from.x) / distance };
  return barThrough(middle, from.y, way, bar.length);
}
