/** Turns a level's plan into its bricks. */
import { BRICK_SIDE, BRICKS, EMPTY, GRID_ORIGIN, GRID_ROWS } from './legend.js';
import type { LevelPlan } from './parse.js';
import type { Brick } from './world.js';

/** A plan with fewer rows than the grid stands in its middle. */
function centred({ rows }: LevelPlan): string[] {
  const above = Math.floor((GRID_ROWS - rows.length) / 2);
  return Array.from({ length: GRID_ROWS }, (_, row) => rows[row - above] ?? '');
}

/**
 * How many rows a sliding brick may go one way. Neighbours in a column move as one, and two such
 * groups share the gap between them.
 */
function roomToSlide(grid: string[], column: number, row: number, way: number): number {
  const at = (offset: number): string | undefined => {
    const line = grid[row + way * offset];
    return line === undefined ? undefined : (line[column] ?? EMPTY);
  };
  const slides = (offset: number): boolean => BRICKS[at(offset) ?? EMPTY]?.kind === 'sliding';
  let start = 1;
  while (slides(start)) start++;
  let end = start;
  while (at(end) === EMPTY) end++;
  return (end - start) / (slides(end) ? 2 : 1);
}

/** Ids run on from `firstId`. */
export function bricksOf(plan: LevelPlan, firstId: number): Brick[] {
  const grid = centred(plan);
  const bricks: Brick[] = [];
  grid.forEach((line, row) =>
    [...line].forEach((character, column) => {
      const spec = BRICKS[character];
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
