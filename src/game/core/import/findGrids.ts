/** Finds the grids in a stranger's file. */
import { checkText } from '../check.js';
import { TextError } from '../text.js';
import { commonest, countsOf, type Cells } from './cells.js';
import { importNote } from './notes.js';
import {
  BLANK,
  cellsOfList,
  LIST,
  READERS,
  withoutComments,
  withPlainLineEnds,
  type Reader,
  type Row,
} from './rows.js';

export const MAX_IMPORT_LENGTH = 1_000_000;
const MIN_SIDE = 3;
/** A grid of this size is no accident. */
const CLEAR_SIDE = 5;
const MAX_SYMBOLS = 64;
/** In a drawing most cells are like one near them. In prose or a table of figures, few are. */
const MIN_LIKENESS = 0.55;
const MAX_FLAT_WIDTH = 101;

/** Throws on a file that is too long or is not text. Returns it with plain line ends. */
export function checkImport(name: string, given: unknown): string {
  const text = checkText(name, given);
  if (text.length > MAX_IMPORT_LENGTH)
    throw new TextError(name, importNote('import.tooLong', { most: MAX_IMPORT_LENGTH }));
  // A title in an old encoding leaves a few unknown characters. A picture or an archive is full of them.
  const unknown = text.length - text.replaceAll('\ufffd', '').length;
  if (text.includes('\0') || unknown > Math.max(8, text.length / 20))
    throw new TextError(name, importNote('import.notText'));
  // An emoji's mark of style or skin tone would count as a cell of its own.
  return withPlainLineEnds(text).replace(/[\ufe0e\ufe0f]|\p{Emoji_Modifier}/gu, '');
}

const hasWord = (cells: readonly string[]): boolean => /\p{L}[aeiou]\p{L}/iu.test(cells.join(''));

function looksDrawn(grid: Cells, minRows: number): boolean {
  const cells = grid.flat().filter((cell) => cell !== BLANK);
  if (grid.length < minRows || (grid[0]?.length ?? 0) < MIN_SIDE || cells.length < 2 * MIN_SIDE)
    return false;
  const isLike = (cell: string, x: number, y: number): boolean =>
    [1, 2].some((step) => cell === grid[y]?.[x - step] || cell === grid[y - step]?.[x]);
  const like = grid.flatMap((row, y) =>
    row.filter((cell, x) => cell !== BLANK && isLike(cell, x, y)),
  ).length;
  const symbols = new Set(cells).size;
  const isSparse = symbols <= 4;
  return (
    symbols <= Math.min(MAX_SYMBOLS, cells.length / 2) &&
    (isSparse || like >= MIN_LIKENESS * (cells.length - symbols)) &&
    !isWords(grid)
  );
}

/** Lines of a log or a table are alike from top to bottom, but they spell words. */
function isWords(grid: Cells): boolean {
  const wordy = grid.filter(
    (row) => hasWord(row) && new Set(row).size > 7 && row.some((cell) => /[ :,"]/.test(cell)),
  );
  return wordy.length > grid.length / 3;
}

/** Splits a run at each row that does not fit the others, such as a title or a line of code. */
function fittingRows(run: readonly Row[]): Row[][] {
  const width = commonest(run.map(({ cells }) => cells.length)) ?? 0;
  const inRows = countsOf(run.flatMap(({ cells }) => [...new Set(cells)]));
  const parts: Row[][] = [[]];
  for (const row of run) {
    const symbols = [...new Set(row.cells)];
    const own = symbols.filter((symbol) => inRows.get(symbol) === 1 && symbol !== BLANK).length;
    const isTitle = own > 0 && hasWord(row.cells);
    const fits =
      row.cells.length === width
        ? own < 5 || own < row.cells.length / 3
        : own < 2 && !isTitle && row.cells.length > 1;
    if (fits) parts.at(-1)?.push(row);
    else parts.push([]);
  }
  return parts;
}

/** A blank line may stand between two grids, or within one. `isBreak` decides. */
function splitAtBlanks(
  run: readonly Row[],
  isBreak: (above: Cells, below: Cells) => boolean,
): Row[][] {
  const blocks: Row[][] = [];
  for (const row of run) {
    if (row.followsBlank || blocks.length === 0) blocks.push([]);
    blocks.at(-1)?.push(row);
  }
  const joined: Row[][] = [];
  const cellsOf = (rows: Row[] = []): Cells => rows.map(({ cells }) => cells);
  blocks.forEach((block, index) => {
    const above = cellsOf(blocks[index - 1]);
    const isNew =
      index === 0 || (above.length > 1 && block.length > 1 && isBreak(above, cellsOf(block)));
    if (isNew) joined.push([]);
    for (const row of block) joined.at(-1)?.push(row);
  });
  return joined;
}

/** A rectangle, without the indentation that all rows share. Undefined if the rows are too uneven to be one. */
function rectangleOf(rows: readonly Row[], isEven = false): Cells | undefined {
  const least = (values: number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity);
  const indent = least(
    rows.map(({ cells }) => cells.findIndex((cell) => !/^\s$/.test(cell))).filter((at) => at >= 0),
  );
  const width = -least(rows.map(({ cells }) => -cells.length));
  const filled = rows.reduce((sum, { cells }) => sum + cells.length, 0);
  if (indent === Infinity || filled < rows.length * (isEven ? width - 1 : width / 2)) return;
  return rows.map(({ cells }) =>
    Array.from({ length: width - indent }, (_, x) => cells[indent + x] ?? BLANK),
  );
}

/** One long list, cut into rows at the width that the text names, or else at which they line up best. */
function foldedLists(text: string): Row[][] {
  const named = Number(/(?<![a-z])(?:width|cols|columns)\W{1,5}(\d+)/i.exec(text)?.[1]);
  return [...text.matchAll(LIST)].flatMap(({ 0: list }) => {
    const cells = cellsOfList(withoutComments(list.slice(1, -1))) ?? [];
    const widths = Array.from({ length: MAX_FLAT_WIDTH }, (_, index) => index + MIN_SIDE).filter(
      (width) => cells.length % width === 0 && cells.length >= MIN_SIDE * width,
    );
    const likeness = (width: number): number =>
      cells.filter((cell, at) => cell === cells[at - width]).length / (cells.length - width);
    // Long runs of one symbol line up at any width. Only the right one does better than its neighbours.
    const fit = (width: number): number =>
      2 * likeness(width) - likeness(width - 1) - likeness(width + 1);
    const scored = widths.map((width) => ({
      width,
      score: width === named ? Infinity : fit(width),
    }));
    const width = scored.sort((a, b) => b.score - a.score)[0]?.width;
    if (!width) return [];
    const span = (list.length * width) / cells.length;
    return [
      Array.from({ length: cells.length / width }, (_, y) => ({
        cells: cells.slice(y * width, (y + 1) * width),
        span,
      })),
    ];
  });
}

export interface GridKind {
  readonly minRows: number;
  /** Whether a blank line between these rows begins another grid. */
  isBreak(above: Cells, below: Cells): boolean;
}

/** The grids of whichever notation explains most of the text. Small ones beside a large one are left out. */
export function findGrids(text: string, { minRows, isBreak }: GridKind): Cells[] {
  const readers: Reader[] = [...READERS, { read: foldedLists, weight: 1.5 }];
  const ink = text.replace(/\s+/g, '').length;
  const readings = readers.map(({ read, weight, isEven }) => {
    const found = read(text)
      .flatMap((run) => splitAtBlanks(run, isBreak))
      .flatMap(fittingRows)
      .flatMap((rows) => {
        const grid = rectangleOf(rows, isEven);
        const span = rows.reduce((sum, row) => sum + row.span, 0);
        return grid && looksDrawn(grid, minRows) ? [{ grid, span }] : [];
      });
    const span = found.reduce((sum, each) => sum + each.span, 0);
    // Any long file has a few lines that happen to line up.
    const isMeant =
      span >= ink / 3 ||
      found.some(({ grid }) => Math.min(grid.length, grid[0]?.length ?? 0) >= CLEAR_SIDE);
    return isMeant ? { found, score: weight * span } : { found: [], score: 0 };
  });
  const { found } = readings.reduce((best, each) => (each.score > best.score ? each : best));
  const largest = found.reduce((most, { span }) => Math.max(most, span), 0);
  return found.filter(({ span }) => span >= largest / 6).map(({ grid }) => grid);
}
