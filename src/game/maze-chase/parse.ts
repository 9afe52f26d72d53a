/** Turns a maze's text into a grid of tiles. There are two ways to take the spaces at its rows' ends. */
import { linesOf, placeAt, splitLines, TextError, type Line, type Problem } from '../core/text.js';
import { cheapest, type Grid } from './grid.js';
import { mazeError } from './problems.js';

export const MAX_SIDE = 101;
/** Twenty times the largest maze: room for any indentation, and a bound on the work. */
const MAX_CHARACTERS = 200_000;

/** What each character stands for, in lower case. `G` is floor on which a chaser starts. */
export const CELLS: Readonly<Partial<Record<string, string>>> = {
  '#': '#',
  '%': '#',
  '.': '.',
  o: 'o',
  x: 'o',
  _: '_',
  ' ': '_',
  // Web pages and word processors turn spaces into no-break spaces.
  '\u00a0': '_',
  p: 'P',
  g: 'G',
  c: 'G',
  h: 'H',
  '-': '-',
};

/** A grid, with the lines that its rows came from. */
export interface Reading extends Grid {
  readonly lines: readonly Line[];
  /** Its characters that are no tiles. */
  readonly problems: readonly Problem[];
}

const widthOf = ({ text }: Line): number => [...text].length;

/** The rows, each trimmed. Throws if the text is past the limits. */
export function trimmedLines(text: string): Line[] {
  function refuse(problem: Problem): never {
    throw new TextError('maze', problem);
  }
  const most = MAX_SIDE;
  if (text.length > MAX_CHARACTERS)
    refuse(mazeError('maze.tooLong', { length: text.length, most }));
  const lines = linesOf(text);
  const [extra, wide] = [lines[MAX_SIDE], lines.find((line) => widthOf(line) > MAX_SIDE)];
  if (extra) refuse(placeAt(extra, 0, mazeError('maze.tooTall', { most })));
  if (wide) refuse(placeAt(wide, MAX_SIDE, mazeError('maze.tooWide', { most })));
  return lines;
}

/** The same rows with their leading spaces, but for the indentation that all of them share. */
export function spacedLines(text: string, trimmed: readonly Line[]): Line[] | undefined {
  const raw = splitLines(text);
  const indent = Math.min(...trimmed.map((line) => line.indent));
  const lines = trimmed.map(({ number }) => ({
    number,
    indent,
    text: (raw[number - 1] ?? '').slice(indent).trimEnd(),
  }));
  return lines.every((line) => widthOf(line) <= MAX_SIDE) ? lines : undefined;
}

/** The commonest width counts as right, so the odd row is blamed even when it is the first. */
export function raggedRows(lines: readonly Line[]): Problem[] {
  const widths = lines.map(widthOf);
  const usual = cheapest(widths, (width) => widths.filter((other) => other !== width).length) ?? 0;
  return lines
    .filter((line) => widthOf(line) !== usual)
    .map((line) =>
      placeAt(
        line,
        Math.min(widthOf(line), usual),
        mazeError('maze.ragged', { width: widthOf(line), usual }),
      ),
    );
}

/** Short rows are filled out with floor. */
export function readGrid(lines: readonly Line[]): Reading {
  const [columns, rows] = [Math.max(...lines.map(widthOf)), lines.length];
  const problems: Problem[] = [];
  const cells = lines.map((line, row) =>
    Array.from(line.text, (character, column) => {
      const cell = CELLS[character.toLowerCase()];
      if (cell) return cell;
      problems.push(placeAt(line, column, mazeError('maze.stray', { character })));
      // Whichever is less likely to bring other problems with it.
      return row % (rows - 1) && column % (columns - 1) ? '_' : '#';
    })
      .join('')
      .padEnd(columns, '_'),
  );
  return { columns, rows, cells: cells.join(''), lines, problems };
}
