/** What the autopilot sees of the ground ahead. */
import { BALL_RADIUS, distanceTo, nearestOf, type Spot } from '../world.js';
import { isOpen } from './routes.js';
import { tileAt, topOf, type Tile } from './tiles.js';
import type { Yard } from './yard.js';

const STRIDE = 0.55;
const CLEARANCE = BALL_RADIUS + 0.2;
const FARTHEST = 9;
/** More than a ramp rises in a stride. */
const STEP = 0.3;

/** How far a ball could roll straight toward a spot and on, and whether it would meet ice. */
export function clearRun(
  yard: Yard,
  from: Spot,
  here: Tile,
  toward: Spot,
  limit = FARTHEST,
): { length: number; isIcy: boolean } {
  const distance = distanceTo(from, toward) || 1;
  const way = { x: (toward.x - from.x) / distance, z: (toward.z - from.z) / distance };
  let [length, y, isIcy] = [0, topOf(here, from), here.ground === 'ice'];
  for (; length < limit; length += STRIDE) {
    const spot = { x: from.x + way.x * (length + STRIDE), z: from.z + way.z * (length + STRIDE) };
    const tile = tileAt(yard, spot);
    if (!isOpen(tile) || topOf(tile, spot) > y + STEP) break;
    if (tile.boost && tile.boost.x * way.x + tile.boost.z * way.z < 0.7) break;
    y = topOf(tile, spot);
    isIcy ||= tile.ground === 'ice';
  }
  return { length, isIcy };
}

/** Whether a ball could roll straight to a spot, with room on both sides. */
export function isClearRun(yard: Yard, from: Spot, here: Tile, to: Spot): boolean {
  const distance = distanceTo(from, to) || 1;
  return [-CLEARANCE, CLEARANCE].every((offset) => {
    const [dx, dz] = [((from.z - to.z) / distance) * offset, ((to.x - from.x) / distance) * offset];
    const shifted = ({ x, z }: Spot): Spot => ({ x: x + dx, z: z + dz });
    return clearRun(yard, shifted(from), here, shifted(to), distance).length >= distance;
  });
}

export const nearestOpenTile = ({ tiles }: Yard, spot: Spot): Tile =>
  nearestOf(tiles.filter(isOpen), spot);
