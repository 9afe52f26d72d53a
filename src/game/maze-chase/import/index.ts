/** Brings in a maze that is kept in any alphabet. */
import {
  commonest,
  edgeOf,
  shareOf,
  withChoices,
  type Cells,
  type Import,
  type Legend,
} from '../../core/import/cells.js';
import { checkImport, findGrids, type GridKind } from '../../core/import/findGrids.js';
import { importNote } from '../../core/import/notes.js';
import { TextError } from '../../core/text.js';
import { rowsOf } from '../layout.js';
import { CELLS, MAX_SIDE } from '../parse.js';
import { check } from '../read.js';
import { proposeLegend, shareInSquares } from './propose.js';
import { repair } from './repair.js';

const TILES = '#.o_PGH-';

const isSolid = (row: readonly string[] = []): boolean => shareOf(row, commonest(row)) > 0.8;

const MAZES: GridKind = {
  minRows: 3,
  isBreak: (above, below) =>
    isSolid(above.at(-1)) &&
    isSolid(below[0]) &&
    commonest(below[0] ?? []) === commonest(above.at(-1) ?? []),
};

const isOurs = (text: string): boolean => check(text).every(({ severity }) => severity !== 'error');

function ownLegend(text: string): Legend {
  const tiles = [...new Set(text)].map((character) => [character, CELLS[character.toLowerCase()]]);
  return Object.fromEntries(tiles.filter(([, tile]) => tile));
}

/** Whether a text has a grid with a wall around it and corridors inside, as a level of bricks has not. */
export function looksLikeMaze(given: string): boolean {
  const text = checkImport('maze', given);
  const [grid] = findGrids(text, MAZES);
  if (isOurs(text)) return true;
  if (!grid || Math.max(grid.length, grid[0]?.length ?? 0) > MAX_SIDE) return false;
  const legend = proposeLegend(grid);
  const tiles = grid.map((row) => row.map((symbol) => legend.get(symbol) as string));
  const dots = tiles.flatMap((row, y) =>
    row.flatMap((tile, x) => (tile === '.' ? [{ x, y }] : [])),
  );
  const isOpen = (square: unknown[]): boolean => square.every((tile) => tile && tile !== '#');
  const kept = repair({
    columns: grid[0]?.length ?? 0,
    rows: grid.length,
    cells: tiles.flat().join(''),
  }).grid.cells;
  const isJoined = kept.split('.').length > 0.7 * dots.length;
  return shareOf(edgeOf(tiles), '#') > 0.7 && isJoined && shareInSquares(tiles, dots, isOpen) < 0.4;
}

/** Throws a `TextError` if there is no maze in it. What a chosen legend makes may have problems. */
export function readForeignMaze(given: string, chosen?: Legend): Import {
  const text = checkImport('maze', given);
  if (Object.keys(chosen ?? {}).length === 0 && isOurs(given))
    return { text: given, legend: ownLegend(text), notes: [] };
  const found = findGrids(text, MAZES);
  const cells: Cells | undefined = found[0];
  if (!cells) throw new TextError('maze', importNote('import.noGrid'));
  const size = { columns: cells[0]?.length ?? 0, rows: cells.length };
  if (Math.max(size.columns, size.rows) > MAX_SIDE)
    throw new TextError('maze', importNote('import.tooLarge', { ...size, most: MAX_SIDE }));

  const legend = withChoices(proposeLegend(cells), chosen, TILES);
  const { grid, notes } = repair({
    ...size,
    cells: cells
      .flat()
      .map((symbol) => legend[symbol])
      .join(''),
  });
  if (found.length > 1) notes.unshift(importNote('import.firstGrid', { count: found.length }));
  return { text: rowsOf(grid).join('\n'), legend, notes };
}
