/** Checks that a maze can be played, and works out what never changes in it. */
import {
  centreOfTile,
  cheapest,
  DIRECTIONS,
  isFloor,
  neighbour,
  squaredDistance,
  stepsFrom,
  UNREACHED,
  type Grid,
} from './grid.js';
import { parseMaze, refuseMaze, type ParsedMaze } from './parse.js';

/** Places are tiles. States share one layout, so a tick costs the same in a maze of any size. */
export interface Layout extends Grid {
  readonly dotCount: number;
  readonly start: number;
  /** The floor just outside the door. */
  readonly doorstep: number;
  /** Where chasers wait in the house, nearest the door first. */
  readonly perches: readonly number[];
  readonly bonusTile: number;
  /** For each tile, the steps to the house. */
  readonly stepsHome: readonly number[];
  /** For each tile of the house and its door, the steps to the floor outside. */
  readonly stepsOut: readonly number[];
}

const tilesWhere = ({ cells }: Grid, test: (cell: string, tile: number) => boolean): number[] =>
  [...cells].flatMap((cell, tile) => (test(cell, tile) ? [tile] : []));

/** Whether a step stays inside the maze's rectangle. Only the floor has tunnels. */
const isDirect = ({ columns }: Grid, from: number, to: number): boolean =>
  Math.abs((from % columns) - (to % columns)) <= 1;

const around = (grid: Grid, tile: number): number[] =>
  DIRECTIONS.map((direction) => neighbour(grid, tile, direction)).filter((next) =>
    isDirect(grid, tile, next),
  );

/** The house and the floor meet only at a door, even where no wall is drawn between them. */
export function chaserCanStep(grid: Grid, to: number, from: number): boolean {
  const [a, b] = [grid.cells[from], grid.cells[to] ?? '#'];
  if (isFloor(a) && isFloor(b)) return true;
  return b !== '#' && isDirect(grid, from, to) && (a === '-' || b === '-' || a === b);
}

function findStart(maze: ParsedMaze): number {
  const [start, second] = tilesWhere(maze, (cell) => cell === 'P');
  if (second !== undefined) maze.refuseAt(second, 'a second P; there can be only one player');
  return start ?? refuseMaze('there is no P, where the player starts');
}

function checkEdges(maze: ParsedMaze, reachable: readonly number[]): void {
  const { columns, rows, cells } = maze;
  for (const tile of reachable) {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    if (row === 0 || row === rows - 1) {
      maze.refuseAt(tile, `the ${row ? 'bottom' : 'top'} edge is open; only a row can be a tunnel`);
    }
    const isAtSide = column === 0 || column === columns - 1;
    if (isAtSide && !isFloor(cells[row * columns + columns - 1 - column])) {
      maze.refuseAt(tile, 'this edge is open on one side only; a tunnel is open at both ends');
    }
  }
}

/** The reachable tile nearest below the house or, where there is none below, nearest of all. */
function findBonusTile(grid: Grid, house: readonly number[], reachable: readonly number[]): number {
  const centres = house.map((tile) => centreOfTile(grid, tile));
  const foot = {
    x: centres.reduce((sum, { x }) => sum + x, 0) / centres.length,
    y: centres.reduce((lowest, { y }) => Math.max(lowest, y), 0),
  };
  const below = reachable.filter((tile) => centreOfTile(grid, tile).y > foot.y);
  return cheapest(below.length > 0 ? below : reachable, (tile) =>
    squaredDistance(centreOfTile(grid, tile), foot),
  ) as number;
}

export function readLayout(text: unknown): Layout {
  const maze = parseMaze(text);
  const { columns, rows, cells } = maze;
  const start = findStart(maze);
  const stepsFromStart = stepsFrom(maze, [start], (to) => isFloor(cells[to]));
  const isReachable = (tile: number): boolean => (stepsFromStart[tile] ?? UNREACHED) !== UNREACHED;
  const reachable = tilesWhere(maze, (_, tile) => isReachable(tile));
  checkEdges(maze, reachable);

  const house = tilesWhere(maze, (cell) => cell === 'H');
  if (house[0] === undefined) refuseMaze('there is no H, the chasers’ house');
  const doors = tilesWhere(maze, (cell) => cell === '-');
  if (doors[0] === undefined)
    return maze.refuseAt(house[0], 'the house has no door; mark one with -');
  const insideOf = (door: number): number[] =>
    around(maze, door).filter((tile) => cells[tile] === 'H');
  for (const door of doors) {
    if (insideOf(door).length === 0 || !around(maze, door).some(isReachable)) {
      maze.refuseAt(door, 'this door does not join the house and the maze');
    }
  }

  const dots = tilesWhere(maze, (cell) => cell === '.' || cell === 'o');
  if (dots.length === 0) refuseMaze('there is no dot to eat');
  const strandedDot = dots.find((tile) => !isReachable(tile));
  if (strandedDot !== undefined) maze.refuseAt(strandedDot, 'the player cannot reach this dot');

  const canWalk = (to: number, from: number): boolean =>
    (isReachable(to) || !isFloor(cells[to])) && chaserCanStep(maze, to, from);
  const stepsOut = stepsFrom(maze, reachable, canWalk);
  const outOf = (tile: number): number => stepsOut[tile] as number;
  return {
    columns,
    rows,
    cells,
    dotCount: dots.length,
    start,
    doorstep: around(maze, doors[0]).find(isReachable) as number,
    perches: house
      .filter((tile) => outOf(tile) !== UNREACHED)
      .sort((a, b) => outOf(a) - outOf(b) || a - b)
      .slice(0, 3),
    bonusTile: findBonusTile(maze, house, reachable),
    stepsHome: stepsFrom(maze, doors.flatMap(insideOf), canWalk),
    stepsOut,
  };
}

export const rowsOf = ({ columns, rows, cells }: Grid): string[] =>
  Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
