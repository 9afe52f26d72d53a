/** Works out what never changes in a maze. */
import { MAX_CHASERS } from './faults.js';
import {
  centreOfTile,
  cheapest,
  squaredDistance,
  stepsFrom,
  UNREACHED,
  type Grid,
} from './grid.js';
import { surveyOf } from './read.js';
import { around, doorstepOf, tilesWhere } from './survey.js';

/** Places are tiles. States share one layout, so a tick costs the same in a maze of any size. */
export interface Layout extends Grid {
  /** A tunnel joins its top and bottom. */
  readonly wrapsDown: boolean;
  readonly dotCount: number;
  readonly start: number;
  /** Each chaser's own start, and every tile's steps to it. With none, all four share the house. */
  readonly homes: readonly { readonly tile: number; readonly steps: readonly number[] }[];
  /** The floor just outside the door, or else the first start. */
  readonly doorstep: number;
  /** Where chasers wait in the house, nearest the door first. */
  readonly perches: readonly number[];
  readonly bonusTile: number;
  /** For each tile, the steps to the house. */
  readonly stepsHome: readonly number[];
  /** For each tile of the house and its door, the steps to the floor outside. */
  readonly stepsOut: readonly number[];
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
  const maze = surveyOf(text);
  const { columns, rows, cells, reachable, canWalk, stepsOut } = maze;
  const starts = maze.starts.slice(0, MAX_CHASERS);
  const house = tilesWhere(maze, (cell) => cell === 'H');
  const entrances = tilesWhere(maze, (cell) => cell === '-')
    .flatMap((door) => around(maze, door))
    .filter((tile) => cells[tile] === 'H');
  const outOf = (tile: number): number => stepsOut[tile] as number;
  return {
    columns,
    rows,
    cells,
    wrapsDown: reachable.some((tile) => tile < columns),
    dotCount: tilesWhere(maze, (cell) => cell === '.' || cell === 'o').length,
    start: maze.start as number,
    homes: starts.map((tile) => ({ tile, steps: stepsFrom(maze, [tile], canWalk) })),
    doorstep: doorstepOf(maze) ?? (starts[0] as number),
    perches: house
      .filter((tile) => outOf(tile) !== UNREACHED)
      .sort((a, b) => outOf(a) - outOf(b) || a - b)
      .slice(0, 3),
    bonusTile: findBonusTile(maze, house.length > 0 ? house : starts, reachable),
    stepsHome: stepsFrom(maze, entrances, canWalk),
    stepsOut,
  };
}

export const rowsOf = ({ columns, rows, cells }: Grid): string[] =>
  Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
