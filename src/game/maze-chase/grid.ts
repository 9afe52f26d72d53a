import type { Point } from '../core/geometry.js';
import type { Direction } from './types.js';

/** In the order that breaks a chaser's ties. */
export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;

export const STEPS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  left: 'right',
  down: 'up',
  right: 'left',
};

/** A maze's rows joined into one string. A tile is an index into it. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: string;
}

export const isFloor = (cell = '#'): boolean => cell !== '#' && cell !== 'H' && cell !== '-';

export const tileAt = ({ columns }: Grid, { x, y }: Point): number =>
  Math.floor(y) * columns + Math.floor(x);

export const centreOfTile = ({ columns }: Grid, tile: number): Point => ({
  x: (tile % columns) + 0.5,
  y: Math.floor(tile / columns) + 0.5,
});

export const snapToTile = ({ x, y }: Point): Point => ({
  x: Math.floor(x) + 0.5,
  y: Math.floor(y) + 0.5,
});

/** The next tile in a direction. Rows and columns wrap round. */
export function neighbour({ columns, rows }: Grid, tile: number, direction: Direction): number {
  const { x, y } = STEPS[direction];
  const column = tile % columns;
  const size = columns * rows;
  return ((tile - column + y * columns + size) % size) + ((column + x + columns) % columns);
}

export const squaredDistance = (a: Point, b: Point): number =>
  (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

function shortestWay(offset: number, size: number): number {
  return Math.abs(offset) > size / 2 ? offset - Math.sign(offset) * size : offset;
}

/** The way from `from` to `to` along x, through the tunnel if that is shorter. */
export const offsetAcross = ({ columns }: Grid, from: number, to: number): number =>
  shortestWay(to - from, columns);

/** The same along y. */
export const offsetDown = (
  grid: Grid & { wrapsDown?: boolean },
  from: number,
  to: number,
): number => (grid.wrapsDown ? shortestWay(to - from, grid.rows) : to - from);

export const UNREACHED = -1;

/** How many steps each tile is from the nearest of `sources`, by the moves that `canStep` allows. */
export function stepsFrom(
  grid: Grid,
  sources: readonly number[],
  canStep: (to: number, from: number, steps: number) => boolean,
): number[] {
  const steps = Array<number>(grid.cells.length).fill(UNREACHED);
  const queue = [...sources];
  for (const source of sources) steps[source] = 0;
  for (const tile of queue) {
    const count = (steps[tile] as number) + 1;
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, tile, direction);
      if (steps[next] !== UNREACHED || !canStep(next, tile, count)) continue;
      steps[next] = count;
      queue.push(next);
    }
  }
  return steps;
}

/** The first of the items that costs least. */
export function cheapest<T>(items: readonly T[], costOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestCost = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < bestCost) [best, bestCost] = [item, cost];
  }
  return best;
}
