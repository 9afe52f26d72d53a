/** Changes as little as it takes for a maze to play, and notes each change. */
import { importNote } from '../../core/import/notes.js';
import type { Problem } from '../../core/text.js';
import { errorsOf, MAX_CHASERS } from '../faults.js';
import {
  centreOfTile,
  cheapest,
  DIRECTIONS,
  isFloor,
  neighbour,
  squaredDistance,
  stepsFrom,
  type Grid,
} from '../grid.js';
import { around, regionOf, survey, tilesWhere } from '../survey.js';

const TILES_PER_CHASER = 30;
/** The steps that an added chaser keeps from the player, where the maze has room. */
const HEAD_START = 8;

/** A change returns the new cell for each tile that it touches. */
type Change = (grid: Grid) => [tile: number, cell: string][];

function largestRegion(grid: Grid): Set<number> {
  const seen = new Set<number>();
  let largest = new Set<number>();
  for (const tile of tilesWhere(grid, isFloor)) {
    if (seen.has(tile)) continue;
    const region = regionOf(grid, tile, (to) => isFloor(grid.cells[to]));
    region.forEach((each) => seen.add(each));
    if (region.size > largest.size) largest = region;
  }
  return largest;
}

const distanceFrom =
  (grid: Grid, share: number) =>
  (tile: number): number =>
    squaredDistance(centreOfTile(grid, tile), { x: grid.columns / 2, y: grid.rows * share });

const closeEdge: Change = (grid) => {
  const leaks = (tile: number): boolean =>
    DIRECTIONS.some((way) => {
      const next = neighbour(grid, tile, way);
      return !around(grid, tile).includes(next) && !isFloor(grid.cells[next]);
    });
  return tilesWhere(grid, (cell, tile) => isFloor(cell) && leaks(tile)).map((tile) => [tile, '#']);
};

const addPlayer: Change = (grid) => {
  const region = largestRegion(grid);
  const drawn = tilesWhere(grid, (cell) => cell === 'P');
  const kept = drawn.find((tile) => region.has(tile));
  const free = [...region].filter((tile) => grid.cells[tile] !== 'G');
  const start = kept ?? cheapest(free, distanceFrom(grid, 0.75));
  const others = drawn
    .filter((tile) => tile !== start)
    .map((tile): [number, string] => [tile, '_']);
  return kept === undefined && start !== undefined ? [...others, [start, 'P']] : others;
};

const openHouse: Change = (grid) => {
  const isBroken = errorsOf(survey(grid)).some(({ problem }) =>
    /Door/.test(problem.wording?.name ?? ''),
  );
  return isBroken
    ? tilesWhere(grid, (cell) => cell === 'H' || cell === '-').map((tile) => [tile, '_'])
    : [];
};

const dropUnreachable: Change = (grid) => {
  const { isReachable, stepsOut } = survey(grid);
  const isLost = (cell: string, tile: number): boolean =>
    cell === 'G' ? (stepsOut[tile] as number) < 0 : '.o'.includes(cell) && !isReachable(tile);
  return tilesWhere(grid, isLost).map((tile) => [tile, '_']);
};

const addChasers: Change = (grid) => {
  const { start, reachable, starts, cells, isReachable } = survey(grid);
  if (start === undefined || starts.length > 0 || cells.includes('H')) return [];
  const steps = stepsFrom(grid, [start], isReachable);
  const least = Math.max(1, Math.min(HEAD_START, Math.max(...steps) - 1));
  const distance = distanceFrom(grid, 0.4);
  return reachable
    .filter((tile) => (steps[tile] as number) >= least)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, Math.min(MAX_CHASERS, Math.ceil(reachable.length / TILES_PER_CHASER)))
    .map((tile) => [tile, 'G']);
};

// Closing a corner can leave the tile across from it open on one side, so the edge is closed twice.
const REPAIRS = [
  ['import.closedEdge', closeEdge],
  ['import.closedEdge', closeEdge],
  ['import.addedPlayer', addPlayer],
  ['import.openedHouse', openHouse],
  ['import.unreachable', dropUnreachable],
  ['import.addedChasers', addChasers],
] as const;

export function repair(drawn: Grid): { grid: Grid; notes: Problem[] } {
  let grid = drawn;
  const names = new Set<(typeof REPAIRS)[number][0]>();
  for (const [name, change] of REPAIRS) {
    const cells = [...grid.cells];
    for (const [tile, cell] of change(grid)) {
      cells[tile] = cell;
      names.add(name);
    }
    grid = { ...grid, cells: cells.join('') };
  }
  return { grid, notes: [...names].map((name) => importNote(name)) };
}
