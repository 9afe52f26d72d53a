import type { ColorName } from '../../../devices/palette.js';
import type { Grid } from '../../../game/maze-chase/grid.js';
import { rowsOf } from '../../../game/maze-chase/layout.js';
import type { Brush } from '../../render/brush.js';

/** Half a wall's thickness. Thin walls leave the lanes wide enough for wings. */
const HALF = 0.24;
const QUARTERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/**
 * The walls of any maze as smooth shapes. Each quarter of a wall tile looks at its three
 * neighbours, and is an outer bend, a straight, an inner bend or solid.
 */
function traceWalls({ columns, cells }: Grid): { outline: Path2D; inside: Path2D } {
  const isWall = (x: number, y: number): boolean =>
    x >= 0 && x < columns && cells[y * columns + x] === '#';
  const [outline, inside] = [new Path2D(), new Path2D()];
  for (let tile = 0; tile < cells.length; tile++) {
    const [x, y] = [tile % columns, Math.floor(tile / columns)];
    if (!isWall(x, y)) continue;
    for (const [dx, dy] of QUARTERS) {
      const at = (across: number, down: number): [number, number] => [
        x + 0.5 + dx * across,
        y + 0.5 + dy * down,
      ];
      const [beside, below] = [isWall(x + dx, y), isWall(x, y + dy)];
      const isSolid = beside && below && isWall(x + dx, y + dy);
      const from = beside ? at(0.5, HALF) : at(HALF, 0);
      const to = below ? at(HALF, 0.5) : at(0, HALF);
      const bend = at(HALF, HALF);

      inside.moveTo(...at(0, 0));
      if (beside) inside.lineTo(...at(0.5, 0));
      inside.lineTo(...from);
      if (isSolid) inside.lineTo(...at(0.5, 0.5));
      else inside.quadraticCurveTo(...bend, ...to);
      if (below) inside.lineTo(...at(0, 0.5));
      if (isSolid) continue;
      outline.moveTo(...from);
      outline.quadraticCurveTo(...bend, ...to);
    }
  }
  return { outline, inside };
}

export function forEachCell(
  rows: readonly string[],
  visit: (cell: string, x: number, y: number) => void,
): void {
  rows.forEach((row, y) => [...row].forEach((cell, x) => visit(cell, x + 0.5, y + 0.5)));
}

/** The walls, and the door of the bats' house. */
export function drawWalls(brush: Brush, grid: Grid, color: ColorName): void {
  const tiles = rowsOf(grid);
  const { outline, inside } = traceWalls(grid);
  brush.fill(color, 0.16, inside);
  brush.glow(color, 0.3, () => brush.stroke(color, 0.1, 1, outline));
  forEachCell(tiles, (cell, x, y) => {
    if (cell !== '-') return;
    const isUpright = /[#-]/.test(tiles[y - 1.5]?.[x - 0.5] ?? '');
    const [dx, dy] = isUpright ? [0, 0.6] : [0.6, 0];
    brush.stroke('text', 0.08, 0.6, new Path2D(`M${x - dx} ${y - dy}L${x + dx} ${y + dy}`));
  });
}
