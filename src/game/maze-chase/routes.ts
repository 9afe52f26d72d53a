/** Finding a way through an open maze, for the computer's bats and fireflies in rush and hunt. */
import type { Point } from '../core/geometry.js';
import {
  cheapest,
  DIRECTIONS,
  isFloor,
  neighbour,
  OPPOSITE,
  stepsFrom,
  tileAt,
  type Grid,
} from './grid.js';
import { isOpen, pastCentre } from './travel.js';
import type { Direction, MazeActor } from './types.js';

/** The lead to keep on a threat, in tiles. */
const MARGIN = 2;
/** A way that stays safe for this many tiles is no trap. */
const ESCAPE_TILES = 7;
/** More steps than any maze has tiles. */
export const FAR = 1e5;

/** States share a grid until its walls change, so each search is made once. */
const searches = new WeakMap<Grid, number[][]>();

/** How many steps each tile is from one. */
export function stepsTo(grid: Grid, tile: number): readonly number[] {
  let known = searches.get(grid);
  if (!known) searches.set(grid, (known = []));
  return (known[tile] ??= stepsFrom(grid, [tile], (to) => isFloor(grid.cells[to])));
}

export const stepsBetween = (grid: Grid, from: Point, to: Point): number =>
  stepsTo(grid, tileAt(grid, to))[tileAt(grid, from)] as number;

export const waysFrom = (grid: Grid, place: Point): Direction[] =>
  DIRECTIONS.filter((direction) => isOpen(grid, place, direction));

/** Whether an actor reaches a tile's centre within a tick. Deciding only then, it cannot dither on the spot. */
export function isAtCentre(actor: MazeActor, speed: number): boolean {
  const past = pastCentre(actor);
  return past <= 0 && -past <= speed;
}

/** The way that leads nearest to a place or, with a `sign` of -1, farthest from it. It never turns back. */
export function wayToward(
  grid: Grid,
  actor: MazeActor,
  goal: Point,
  sign = 1,
): Direction | undefined {
  const [here, steps] = [tileAt(grid, actor), stepsTo(grid, tileAt(grid, goal))];
  const onward = waysFrom(grid, actor).filter((way) => way !== OPPOSITE[actor.direction]);
  return (
    cheapest(onward, (way) => sign * (steps[neighbour(grid, here, way)] as number)) ??
    OPPOSITE[actor.direction]
  );
}

/** The way to the nearest goal, along tiles that it reaches well before a threat. `dangerAt` gives a threat's steps to a tile. */
export function safeWay(
  grid: Grid,
  actor: MazeActor,
  dangerAt: (tile: number) => number,
  isGoal: (tile: number) => boolean,
): Direction | undefined {
  const here = tileAt(grid, actor);

  /** Lower is better: a way out first, then the nearest goal, then not turning back. */
  function costOf(direction: Direction): number {
    const first = neighbour(grid, here, direction);
    let [reach, toGoal] = [0, FAR / 2];
    stepsFrom(grid, [here], (to, _, steps) => {
      const isOnWay = steps > 1 ? isFloor(grid.cells[to]) : to === first;
      const isSettled = steps > Math.max(ESCAPE_TILES, toGoal);
      if (!isOnWay || isSettled || dangerAt(to) < steps + MARGIN) return false;
      if (isGoal(to)) toGoal = Math.min(toGoal, steps);
      reach = steps;
      return true;
    });
    const risk = Math.max(0, ESCAPE_TILES - reach) - Math.min(dangerAt(first), MARGIN) / 10;
    return risk * FAR + toGoal + (direction === OPPOSITE[actor.direction] ? 0.5 : 0);
  }

  return cheapest(waysFrom(grid, actor), costOf);
}
