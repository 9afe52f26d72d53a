/** Reads and changes a maze's rows of text. */
import type { Point } from '../core/geometry.js';

export const [DOT, STAR, BARE] = ['.', 'o', '_'] as const;

export const cellAt = (tiles: readonly string[], { x, y }: Point): string | undefined =>
  tiles[Math.floor(y)]?.[Math.floor(x)];

export function withCell(tiles: readonly string[], { x, y }: Point, cell: string): string[] {
  const [column, row] = [Math.floor(x), tiles[Math.floor(y)] as string];
  return tiles.with(Math.floor(y), row.slice(0, column) + cell + row.slice(column + 1));
}

export const countOf = (tiles: readonly string[], cell: string): number =>
  tiles.join('').split(cell).length - 1;

/** The centres of the tiles that hold `wanted`. */
export const placesOf = (tiles: readonly string[], wanted: string): Point[] =>
  tiles.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === wanted ? [{ x: x + 0.5, y: y + 0.5 }] : [])),
  );
