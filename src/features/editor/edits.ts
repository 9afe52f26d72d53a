/** Changes to a grid, and to the text that holds it. */
import type { Point } from '../../game/core/geometry.js';
import { splitLines } from '../../game/core/text.js';
import type { EditorFormat, Page, Rows } from './format.js';

/** `fill` changes the connected cells of one kind, and `replace` all of that kind. `pan` moves the view. */
export const TOOLS = ['paint', 'fill', 'replace', 'select', 'pan'] as const;

export interface Pen {
  readonly character: string;
  readonly tool: (typeof TOOLS)[number];
  /** Also paints the mirror image, across the middle column. */
  readonly mirrors: boolean;
  /** The choice of each of the format's `extras`. */
  readonly extras: Readonly<Record<string, string>>;
}

export const widthOf = (rows: Rows): number => rows[0]?.length ?? 0;

/** An unknown character is kept for the visitor to fix, if it takes one place in a row. */
export const strayCell = (character: string): string =>
  character.length === 1 && /[ \S]/.test(character) ? character : '?';

function fill(cells: string[][], from: Point, character: string): void {
  const old = cells[from.y]?.[from.x];
  const queue = old === character ? [] : [from];
  for (const { x, y } of queue) {
    const row = cells[y];
    if (!row || row[x] === undefined || row[x] !== old) continue;
    row[x] = character;
    queue.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
  }
}

/** The cells on a straight line, so that a fast stroke leaves no gaps. */
function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

export function paint(format: EditorFormat, rows: Rows, pen: Pen, from: Point, to = from): Rows {
  const { character } = pen;
  const isSingle = !!format.single?.includes(character);
  const tool = isSingle ? 'paint' : pen.tool;
  // Only the first press counts, so that a finger that slips does not change the next area.
  if (tool !== 'paint' && (from.x !== to.x || from.y !== to.y)) return rows;
  if (tool === 'replace')
    return rows.map((row) => row.replaceAll(rows[to.y]?.[to.x] ?? character, () => character));
  const cleared = isSingle ? rows.map((row) => row.replaceAll(character, format.floor)) : rows;
  const cells = cleared.map((row) => [...row]);
  const places = isSingle ? [to] : cellsBetween(from, to);
  const twins =
    pen.mirrors && !isSingle ? places.map(({ x, y }) => ({ x: widthOf(rows) - 1 - x, y })) : [];
  for (const { x, y } of [...places, ...twins]) {
    if (tool === 'fill') fill(cells, { x, y }, character);
    else cells[y]?.splice(x, 1, character);
  }
  return cells.map((row) => row.join(''));
}

/**
 * Adds (1) or removes (-1) the last column or row. Within a wall, it picks the last one that has no
 * unique tile, such as the player, so the wall and those tiles survive.
 */
export function resize(format: EditorFormat, rows: Rows, across: number, down: number): Rows {
  if (!format.hasWall) {
    const width = widthOf(rows) + across;
    return Array.from({ length: rows.length + down }, (_, y) =>
      (rows[y] ?? '').padEnd(width, format.floor).slice(0, width),
    );
  }
  const isSingle = (character = ' '): boolean => !!format.single?.includes(character);
  function stretch<T>(items: readonly T[], by: number, isHeld: (at: number) => boolean): T[] {
    let chosen = items.length - 2;
    while (chosen > 0 && isHeld(chosen)) chosen--;
    return items.flatMap((item, at) =>
      Array<T>(at === Math.max(0, chosen) ? 1 + by : 1).fill(item),
    );
  }
  return stretch(rows, down, (y) => [...(rows[y] ?? '')].some(isSingle)).map((row) =>
    stretch([...row], across, (x) => rows.some((other) => isSingle(other[x]))).join(''),
  );
}

/** The text with one page's rows replaced. Its other lines stay as they were typed. */
export function withRows(text: string, page: Pick<Page, 'lines' | 'lastLine'>, rows: Rows): string {
  const old = new Set(page.lines.map(({ number }) => number));
  const lines = splitLines(text).flatMap((line, index) => [
    ...(old.has(index + 1) ? [] : [line]),
    ...(index + 1 === page.lastLine ? rows : []),
  ]);
  return lines.join('\n');
}

/** The cell that a line and column of the text stand for, if it is on this page. */
export function cellAt(
  page: Page,
  { line, column }: { line?: number; column?: number },
): Point | undefined {
  const row = page.lines.findIndex(({ number }) => number === line);
  const indent = page.lines[row]?.indent;
  if (indent === undefined || column === undefined) return;
  return { x: Math.min(column - 1 - indent, widthOf(page.rows) - 1), y: row + page.offset };
}
