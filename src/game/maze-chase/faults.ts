/** What is wrong with a surveyed maze, and what would make it play badly. */
import type { Problem } from '../core/text.js';
import { DIRECTIONS, isFloor, neighbour, UNREACHED } from './grid.js';
import { mazeError } from './problems.js';
import { around, doorstepOf, regionOf, tilesWhere, type Survey } from './survey.js';

export const MAX_CHASERS = 4;

export interface Fault {
  readonly problem: Problem;
  readonly tile?: number;
  /** The floor runs out at an edge, which a row of the wrong length may be to blame for. */
  readonly isLeak?: boolean;
}

const isDot = (cell = ''): boolean => cell === '.' || cell === 'o';

const faultsAt = (tiles: readonly number[], problem: Problem): Fault[] =>
  tiles.map((tile) => ({ tile, problem }));

function leaks(maze: Survey): Fault[] {
  return maze.reachable.flatMap((tile) => {
    const inside = around(maze, tile);
    const way = DIRECTIONS.find((direction) => {
      const next = neighbour(maze, tile, direction);
      return !inside.includes(next) && !isFloor(maze.cells[next]);
    });
    if (!way) return [];
    const edge = ({ up: 'top', down: 'bottom', left: 'side', right: 'side' } as const)[way];
    return [{ tile, problem: mazeError(`maze.leak.${edge}`), isLeak: true }];
  });
}

/** The player is shut away from the dots, or from the chasers and most of the dots. */
function isWalledIn(maze: Survey, dots: number[]): boolean {
  const reached = dots.filter(maze.isReachable).length;
  const meetsChasers =
    maze.starts.some(maze.isReachable) ||
    tilesWhere(maze, (cell) => cell === '-').some((door) =>
      around(maze, door).some(maze.isReachable),
    );
  return dots.length > 0 && (reached === 0 || (!meetsChasers && reached < dots.length / 2));
}

function chaserFaults(maze: Survey, canJudgeReach: boolean): Fault[] {
  const { cells, starts, stepsOut } = maze;
  const doors = tilesWhere(maze, (cell) => cell === '-');
  if (starts.length === 0 && !cells.includes('H')) {
    return [{ problem: mazeError('maze.noChasers') }];
  }
  if (starts.length === 0 && doors.length === 0) {
    return [{ tile: cells.indexOf('H'), problem: mazeError('maze.noDoor') }];
  }
  if (!canJudgeReach) return [];
  const joins = (door: number): boolean =>
    around(maze, door).some((tile) => cells[tile] === 'H') &&
    around(maze, door).some(maze.isReachable);
  const shutIn = starts.slice(0, MAX_CHASERS).filter((tile) => stepsOut[tile] === UNREACHED);
  return [
    ...faultsAt(
      doors.filter((door) => !joins(door)),
      mazeError('maze.blindDoor'),
    ),
    ...faultsAt(shutIn, mazeError('maze.shutIn')),
  ];
}

/** The first tile of each connected group. */
function strandedDots(maze: Survey, dots: number[]): number[] {
  const seen = new Set(maze.reachable);
  return dots.filter((dot) => {
    if (seen.has(dot)) return false;
    const queue = [dot];
    for (const tile of queue) {
      const fresh = around(maze, tile).filter(
        (next) => isFloor(maze.cells[next]) && !seen.has(next),
      );
      fresh.forEach((next) => seen.add(next));
      queue.push(...fresh);
    }
    return true;
  });
}

export function errorsOf(maze: Survey): Fault[] {
  const { start } = maze;
  const dots = tilesWhere(maze, isDot);
  const isShut = start !== undefined && isWalledIn(maze, dots);
  const canJudgeReach = start !== undefined && !isShut;
  return [
    ...(start === undefined ? [{ problem: mazeError('maze.noPlayer') }] : []),
    ...faultsAt(tilesWhere(maze, (cell) => cell === 'P').slice(1), mazeError('maze.secondPlayer')),
    ...(isShut ? [{ tile: start, problem: mazeError('maze.walledIn') }] : []),
    ...leaks(maze),
    ...chaserFaults(maze, canJudgeReach),
    ...(dots.length === 0 ? [{ problem: mazeError('maze.noDots') }] : []),
    ...faultsAt(canJudgeReach ? strandedDots(maze, dots) : [], mazeError('maze.strandedDot')),
  ];
}

/** With the chasers' places shut, the player has no loop to run round and no pellet to turn on them. */
function isCornered(maze: Survey, start: number, guarded: readonly number[]): boolean {
  const free = regionOf(maze, start, (to) => maze.isReachable(to) && !guarded.includes(to));
  const links = [...free].flatMap((tile) =>
    DIRECTIONS.filter((way) => free.has(neighbour(maze, tile, way))),
  );
  const hasLoop = links.length / 2 >= free.size;
  const isCutOff = maze.reachable.some((tile) => isDot(maze.cells[tile]) && !free.has(tile));
  return isCutOff && !hasLoop && ![...free].some((tile) => maze.cells[tile] === 'o');
}

/** For a maze with no errors. */
export function warningsOf(maze: Survey): Fault[] {
  const start = maze.start as number;
  const starts = maze.starts.slice(0, MAX_CHASERS);
  const guarded = [doorstepOf(maze), ...starts].filter((tile) => tile !== undefined);
  const isOnDoorstep = guarded.some(
    (tile) => tile === start || (starts.includes(tile) && around(maze, tile).includes(start)),
  );
  const trouble = isOnDoorstep
    ? mazeError('maze.onDoorstep')
    : isCornered(maze, start, guarded) && mazeError('maze.cornered');
  return [
    ...(trouble ? [{ tile: start, problem: trouble }] : []),
    ...faultsAt(
      maze.starts.slice(MAX_CHASERS),
      mazeError('maze.extraStart', { most: MAX_CHASERS }),
    ),
  ];
}
