import type { Point } from '../core/geometry.js';
import {
  isFloor,
  neighbour,
  offsetAcross,
  offsetDown,
  snapToTile,
  STEPS,
  tileAt,
  type Grid,
} from './grid.js';
import type { Direction } from './types.js';
import type { Actor } from './world.js';

/** Two that are nearer than this touch. It is more than both move in a tick, so none slips past. */
const TOUCH_DISTANCE = 0.6;

export const isOpen = (grid: Grid, from: Point, direction: Direction): boolean =>
  isFloor(grid.cells[neighbour(grid, tileAt(grid, from), direction)]);

export function touches(grid: Grid, a: Point, b: Point): boolean {
  const [dx, dy] = [offsetAcross(grid, a.x, b.x), offsetDown(grid, a.y, b.y)];
  return dx * dx + dy * dy < TOUCH_DISTANCE * TOUCH_DISTANCE;
}

/** How far an actor is past its tile's centre; less than 0 while it is short of it. */
export function pastCentre(actor: Actor): number {
  const centre = snapToTile(actor);
  const { x, y } = STEPS[actor.direction];
  return (actor.x - centre.x) * x + (actor.y - centre.y) * y;
}

/**
 * Moves an actor along its lane. On each tile's centre `choose` gives the way on, or nothing to
 * stop there. Returns whether it went through the tunnel.
 */
export function travel(
  grid: Grid,
  actor: Actor,
  distance: number,
  choose: () => Direction | undefined,
): boolean {
  let hasWrapped = false;
  for (let left = distance; left > 0;) {
    const past = pastCentre(actor);
    if (past === 0) {
      const direction = choose();
      if (!direction) break;
      actor.direction = direction;
    }
    const toCentre = past < 0 ? -past : 1 - past;
    const stride = Math.min(left, toCentre);
    const { x, y } = STEPS[actor.direction];
    actor.x += x * stride;
    actor.y += y * stride;
    if (actor.x < 0 || actor.x >= grid.columns) {
      actor.x = (actor.x + grid.columns) % grid.columns;
      hasWrapped = true;
    }
    if (actor.y < 0 || actor.y >= grid.rows) {
      actor.y = (actor.y + grid.rows) % grid.rows;
      hasWrapped = true;
    }
    if (stride === toCentre) Object.assign(actor, snapToTile(actor));
    left -= stride;
  }
  return hasWrapped;
}
