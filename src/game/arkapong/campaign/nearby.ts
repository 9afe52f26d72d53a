/** Finds the bricks near a point without looking at the others, of which a level may have a thousand. */
import type { Point } from '../../core/geometry.js';
import { BRICK_SIDE, GRID_ORIGIN } from './legend.js';
import type { Brick } from './world.js';

/** Lists that are known to have no sliding brick. A list is never edited, so an entry cannot go stale. */
const still = new WeakSet<readonly Brick[]>();

export function hasSlidingBrick(bricks: readonly Brick[]): boolean {
  if (still.has(bricks)) return false;
  if (bricks.some(({ rail }) => rail)) return true;
  still.add(bricks);
  return false;
}

/** The list with `brick` replaced by `changed`, or removed. For a removal, `brick` may be a copy with the same id. */
export function withBrick(
  bricks: readonly Brick[],
  brick: Brick,
  changed?: Brick,
): readonly Brick[] {
  const known = bricks.indexOf(brick);
  const at = known >= 0 || changed ? known : bricks.findIndex(({ id }) => id === brick.id);
  if (at < 0) return bricks;
  const next = changed ? bricks.with(at, changed) : bricks.toSpliced(at, 1);
  if (still.has(bricks)) still.add(next);
  return next;
}

/** The index of the first brick that is not before this place, in reading order. */
function firstFrom(bricks: readonly Brick[], x: number, y: number): number {
  let [low, high] = [0, bricks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const brick = bricks[middle] as Brick;
    if ((brick.y - y || brick.x - x) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** At least those within `reach` of a point, in their order. Unless some slide, bricks lie in reading order. */
export function bricksNear(
  bricks: readonly Brick[],
  { x, y }: Point,
  reach: number,
): readonly Brick[] {
  if (hasSlidingBrick(bricks)) return bricks;
  const near: Brick[] = [];
  const firstRow = Math.floor((y - reach - GRID_ORIGIN.y) / BRICK_SIDE);
  for (let top = GRID_ORIGIN.y + firstRow * BRICK_SIDE; top < y + reach; top += BRICK_SIDE) {
    for (let at = firstFrom(bricks, x - reach - BRICK_SIDE, top); at < bricks.length; at++) {
      const brick = bricks[at] as Brick;
      if (brick.y > top || brick.x > x + reach) break;
      near.push(brick);
    }
  }
  return near;
}
