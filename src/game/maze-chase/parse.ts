/** Reads a maze as people paste and save it, and says where it is wrong. */
import { checkText } from '../core/check.js';
import { linesOf, nameOfCharacter, type Line } from '../core/text.js';
import { cheapest, type Grid } from './grid.js';

const MAX_SIDE = 101;
/** Twenty times the largest maze: room for any indentation, and a bound on the work. */
const MAX_CHARACTERS = 200_000;

const CELLS: Record<string, string> = {
  '#': '#',
  '.': '.',
  o: 'o',
  _: '_',
  ' ': '_',
  // Web pages and word processors turn spaces into no-break spaces.
  '\u00a0': '_',
  p: 'P',
  h: 'H',
  '-': '-',
};

export interface ParsedMaze extends Grid {
  /** Throws an error that gives a tile's line and column in the text as it was written. */
  refuseAt(tile: number, cause: string): never;
}

export function refuseMaze(cause: string): never {
  throw new Error(`maze: ${cause}.`);
}

function refuseIn(line: Line, offset: number, cause: string): never {
  throw new Error(`maze, line ${line.number}, column ${line.indent + offset + 1}: ${cause}.`);
}

const cellsOf = (line: Line): string =>
  Array.from(
    line.text,
    (character, offset) =>
      CELLS[character.toLowerCase()] ??
      refuseIn(line, offset, `${nameOfCharacter(character)} is not a tile; use # . o _ P H or -`),
  ).join('');

export function parseMaze(maze: unknown): ParsedMaze {
  const text = checkText('maze', maze);
  if (text.length > MAX_CHARACTERS) {
    refuseMaze(`${text.length} characters is too long; a side can have ${MAX_SIDE} tiles at most`);
  }
  const lines = linesOf(text);
  const extraLine = lines[MAX_SIDE];
  if (extraLine) refuseIn(extraLine, 0, `a maze can have ${MAX_SIDE} rows at most`);

  const rows = lines.map(cellsOf);
  const wideLine = lines.find((line) => line.text.length > MAX_SIDE);
  if (wideLine) refuseIn(wideLine, MAX_SIDE, `a row can have ${MAX_SIDE} tiles at most`);

  // The commonest width counts as right, so the odd row is blamed even when it is the first.
  const widths = rows.map((row) => row.length);
  const columns =
    cheapest(widths, (width) => widths.filter((other) => other !== width).length) ??
    refuseMaze('it is empty; leave it out to play the built-in mazes');
  for (const line of lines) {
    const { length } = line.text;
    if (length === columns) continue;
    const hint = length < columns ? ' (at the ends of a row, write bare floor as _)' : '';
    refuseIn(
      line,
      Math.min(length, columns),
      `this row has ${length} tiles but others have ${columns}${hint}`,
    );
  }

  return {
    columns,
    rows: rows.length,
    cells: rows.join(''),
    refuseAt: (tile, cause) =>
      refuseIn(lines[Math.floor(tile / columns)] as Line, tile % columns, cause),
  };
}
