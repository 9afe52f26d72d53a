/** Finds the parts of a maze: where the player can go, the house, and where the chasers start. */
import { DIRECTIONS, isFloor, neighbour, stepsFrom, type Grid } from './grid.js';

export interface Survey extends Grid {
  /** Where the player starts. Undefined if there is no P. */
  readonly start: number | undefined;
  readonly reachable: readonly number[];
  isReachable(tile: number): boolean;
  /** Every chaser's start, in reading order. */
  readonly starts: readonly number[];
  /** Whether a chaser can take this step, in the house or where the player can go. */
  canWalk(to: number, from: number): boolean;
  /** For each tile of the house and its door, the steps to the floor outside. */
  readonly stepsOut: readonly number[];
}

export function tilesWhere(
  { cells }: Grid,
  test: (cell: string, tile: number) => boolean,
): number[] {
  const tiles: number[] = [];
  [...cells].forEach((cell, tile) => test(cell, tile) && tiles.push(tile));
  return tiles;
}

/** Whether a step stays inside the maze's rectangle. Only the floor has tunnels. */
const isDirect = ({ columns }: Grid, from: number, to: number): boolean =>
  Math.abs((from % columns) - (to % columns)) <= 1 && Math.abs(from - to) <= columns;

export const around = (grid: Grid, tile: number): number[] =>
  DIRECTIONS.map((direction) => neighbour(grid, tile, direction)).filter((next) =>
    isDirect(grid, tile, next),
  );

export const isAtEdge = (grid: Grid, tile: number): boolean =>
  around(grid, tile).length < DIRECTIONS.length;

/** The house and the floor meet only at a door, even where no wall is drawn between them. */
export function chaserCanStep(grid: Grid, to: number, from: number): boolean {
  const [a, b] = [grid.cells[from], grid.cells[to] ?? '#'];
  if (isFloor(a) && isFloor(b)) return true;
  return b !== '#' && isDirect(grid, from, to) && (a === '-' || b === '-' || a === b);
}

/**
 * The tiles that can be walked to from `tile`, itself included. It looks at no others, since a maze
 * can have thousands of rooms.
 */
export function regionOf(grid: Grid, tile: number, canStep: (to: number) => boolean): Set<number> {
  const region = new Set([tile]);
  for (const from of region) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, from, direction);
      if (canStep(next)) region.add(next);
    }
  }
  return region;
}

/** Marks each walled room behind a door as house. One whose door already leads to an H is left as drawn. */
function withRooms(grid: Grid, isReachable: (tile: number) => boolean): string {
  const cells = [...grid.cells];
  const seen = new Set<number>();
  const isInside = (tile: number): boolean =>
    !/[#-]/.test(grid.cells[tile] ?? '#') && !isReachable(tile);
  for (const door of tilesWhere(grid, (cell) => cell === '-')) {
    const hasHouse = around(grid, door).some((tile) => grid.cells[tile] === 'H');
    for (const side of around(grid, door)) {
      if (!isInside(side) || seen.has(side)) continue;
      const room = [...regionOf(grid, side, isInside)];
      room.forEach((tile) => seen.add(tile));
      const isRoom = room.every(
        (tile) => /[H_G]/.test(grid.cells[tile] ?? '') && !isAtEdge(grid, tile),
      );
      const hasStart = room.some((tile) => grid.cells[tile] === 'G');
      if (isRoom && (hasStart || !hasHouse)) for (const tile of room) cells[tile] = 'H';
    }
  }
  return cells.join('');
}

export function survey({ columns, rows, cells: drawn }: Grid): Survey {
  const asDrawn = { columns, rows, cells: drawn };
  const [start] = tilesWhere(asDrawn, (cell) => cell === 'P');
  const reached =
    start === undefined ? new Set() : regionOf(asDrawn, start, (to) => isFloor(drawn[to]));
  const isReachable = (tile: number): boolean => reached.has(tile);
  const reachable = tilesWhere(asDrawn, (_, tile) => isReachable(tile));
  const grid = { columns, rows, cells: withRooms(asDrawn, isReachable) };
  const canWalk = (to: number, from: number): boolean =>
    (isReachable(to) || !isFloor(grid.cells[to])) && chaserCanStep(grid, to, from);
  const starts = tilesWhere(asDrawn, (cell) => cell === 'G');
  return {
    ...grid,
    start,
    reachable,
    isReachable,
    starts,
    canWalk,
    stepsOut: stepsFrom(grid, reachable, canWalk),
  };
}

/** The floor just outside the first door, where the hunter starts unless the maze has starts. */
export function doorstepOf(maze: Survey): number | undefined {
  const door = maze.cells.indexOf('-');
  return door < 0 ? undefined : around(maze, door).find(maze.isReachable);
}
