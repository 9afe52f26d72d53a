/** Turns a level's plan into its arena and its bricks. */
import { DEFAULT_COLUMNS, DEFAULT_ROWS } from '../create.js';
import {
  BRICK_SIDE,
  GRID_COLUMNS,
  GRID_ORIGIN,
  GRID_ROWS,
  specOf,
  type BrickSpec,
} from './legend.js';
import type { LevelPlan } from './parse.js';
import type { Brick } from './world.js';

/** By the arena's rows and columns, with the paddle on the right. */
type Grid = (BrickSpec | undefined)[][];

/** The room between the grid and the paddle's side, in the usual arena. */
const OPEN_CELLS = DEFAULT_COLUMNS - GRID_ORIGIN.x - GRID_COLUMNS * BRICK_SIDE;

/** How much wider than usual the arena is, as the paddle sees it. The paddle and the speeds grow with it. */
export const scaleOf = ({ rows }: { readonly rows: number }): number => rows / DEFAULT_ROWS;

function sizeOf({ rows, upright }: LevelPlan): { across: number; deep: number } {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  return upright ? { across: width, deep: height } : { across: height, deep: width };
}

export function arenaOf(plan: LevelPlan): { columns: number; rows: number } {
  const { across, deep } = sizeOf(plan);
  const rows = Math.max(GRID_ROWS, across) * BRICK_SIDE + 2 * GRID_ORIGIN.y;
  const far = GRID_ORIGIN.x + Math.max(GRID_COLUMNS, deep) * BRICK_SIDE;
  return { columns: Math.ceil(far + OPEN_CELLS * scaleOf({ rows })), rows };
}

/** A plan that is narrower than the arena stands in its middle. */
function gridOf(plan: LevelPlan): Grid {
  const { across, deep } = sizeOf(plan);
  const length = Math.max(GRID_ROWS, across);
  const margin = Math.floor((length - across) / 2);
  const specAt = (row: number, column: number): BrickSpec | undefined =>
    specOf(plan.rows[row]?.[column], {
      colours: plan.colours?.[row]?.[column],
      capsules: plan.capsules?.[row]?.[column],
      tricks: plan.tricks?.[row]?.[column],
    });
  // An upright arena is shown a quarter turn clockwise.
  return Array.from({ length }, (_, y) =>
    Array.from({ length: deep }, (_, x) =>
      plan.upright ? specAt(x, length - 1 - y - margin) : specAt(y - margin, x),
    ),
  );
}

/**
 * How many rows a sliding brick may go one way. Neighbours in a column move as one, and two such
 * groups share the gap between them.
 */
function roomToSlide(grid: Grid, column: number, row: number, way: number): number {
  const lineAt = (offset: number): Grid[number] | undefined => grid[row + way * offset];
  const slides = (offset: number): boolean => lineAt(offset)?.[column]?.kind === 'sliding';
  let start = 1;
  while (slides(start)) start++;
  let end = start;
  while (lineAt(end) && !lineAt(end)?.[column]) end++;
  return (end - start) / (slides(end) ? 2 : 1);
}

/** From the top row to the bottom one. Ids run on from `firstId`. */
export function bricksOf(plan: LevelPlan, firstId: number): Brick[] {
  const grid = gridOf(plan);
  const bricks: Brick[] = [];
  grid.forEach((line, row) =>
    line.forEach((spec, column) => {
      if (!spec) return;
      const [x, y] = [GRID_ORIGIN.x + column * BRICK_SIDE, GRID_ORIGIN.y + row * BRICK_SIDE];
      const end = (way: number): number =>
        y + way * BRICK_SIDE * roomToSlide(grid, column, row, way);
      const rail = spec.kind === 'sliding' &&
        end(-1) < end(1) && { start: y, min: end(-1), max: end(1), way: column % 4 < 2 ? 1 : -1 };
      const box = { x, y, width: BRICK_SIDE, height: BRICK_SIDE };
      bricks.push({
        id: firstId + bricks.length,
        ...spec,
        ...box,
        hitsLeft: spec.strength,
        ...(rail && { rail }),
      });
    }),
  );
  return bricks;
}
