/** The ways in which people keep a grid. Each reader gives the runs of rows that it sees, grids or not. */
import { splitLines } from '../text.js';

export interface Row {
  readonly cells: readonly string[];
  /** How much of the text it took up. */
  readonly span: number;
  /** A blank line comes before it. */
  readonly followsBlank?: boolean;
}

/** A cell that was left empty, or lies past the end of a short row. */
export const BLANK = ' ';

const COMMENTS = /\/\/[^\n]*|\/\*[^*]{0,200}\*\/|#[ \t][^\n]*|--[ \t][^\n]*/g;
/** What may stand between two rows of one grid in source code. */
const GLUE = /^(?:[\s,;+.()\\&]|\bnew\b|\w+\[\]|\b[a-zA-Z]\b|\bvec!)*$/;
const MAX_GLUE_LENGTH = 300;
const SEPARATORS = /[,;\t]/;
/** Between spaces, a word is prose. Between commas it may be a constant's name. */
const CELL = /^(?:-?\d{1,6}|.)$/u;
const NAMED_CELL = /^(?:-?\w{1,12}|.)$/u;

const unquoted = (text: string): string => /^(["'])(.+)\1$/u.exec(text)?.[2] ?? text;

/** The cells of a list such as `1, 0, 1` or `'#' '.'`. Undefined if it is anything else. */
export function cellsOfList(text: string): string[] | undefined {
  const list = text
    .replace(/^[ \n]+/, '')
    .trimEnd()
    .replace(/[,;]$/, '');
  const hasSeparator = SEPARATORS.test(list.replace(/\n\s*/g, ''));
  const cells = list
    .split(hasSeparator ? (/[,;]/.test(list) ? /[,;]/ : '\t') : /\s+/)
    .map((cell) => unquoted(cell.trim()) || BLANK);
  const allowed = hasSeparator ? NAMED_CELL : CELL;
  return cells.length > 1 && cells.every((cell) => allowed.test(cell)) ? cells : undefined;
}

/** Groups what `pattern` finds, while only punctuation and comments lie between. */
function runsOfMatches(
  text: string,
  pattern: RegExp,
  rowsOf: (inside: string) => string[][],
): Row[][] {
  const runs: Row[][] = [];
  let end = -Infinity;
  for (const { 0: whole, index } of text.matchAll(pattern)) {
    const rows = rowsOf(whole.slice(1, -1));
    if (rows.length === 0) continue;
    const isNear = index - end <= MAX_GLUE_LENGTH;
    if (!isNear || !GLUE.test(text.slice(end, index).replace(COMMENTS, ''))) runs.push([]);
    for (const cells of rows) runs.at(-1)?.push({ cells, span: whole.length / rows.length });
    end = index + whole.length;
  }
  return runs;
}

/** `"#..#",` or `'#..#\n' +` */
const inQuotes = (text: string): Row[][] =>
  runsOfMatches(text, /"[^"\n]*"|'[^'\n]*'/g, (inside) =>
    inside
      .split(/(?:\\r)?\\n/)
      .filter((row) => row.length > 1)
      .map((row) => [...row.replaceAll('\\\\', '\\')]),
  );

/** The innermost lists of source code or JSON, which may be wrapped over lines. */
export const LIST = /\[[^[\]{}()]*\]|\{[^[\]{}()]*\}|\([^[\]{}()]*\)/g;

export const withoutComments = (list: string): string =>
  list.replace(/\/\/[^\n]*|\/\*[^*]{0,200}\*\//g, '');

/** `[1, 0, 1],` */
const inBrackets = (text: string): Row[][] =>
  runsOfMatches(text, LIST, (inside) => {
    const cells = cellsOfList(withoutComments(inside));
    return cells ? [cells] : [];
  });

function runsOfLines(text: string, cellsOf: (line: string) => string[] | undefined): Row[][] {
  const runs: Row[][] = [[]];
  let followsBlank = false;
  for (const line of text.split('\n')) {
    const cells = line.trim() ? cellsOf(line) : undefined;
    if (cells) runs.at(-1)?.push({ cells, span: line.trim().length, followsBlank });
    else if (line.trim() && runs.at(-1)?.length) runs.push([]);
    followsBlank = !line.trim();
  }
  return runs;
}

/** `1 0 1`, as in a spreadsheet's file, or on each line of one long list. */
const inLists = (text: string): Row[][] =>
  runsOfLines(withoutComments(text).replace(/[[\]{}]/g, '\n'), cellsOfList);

/** Dates, and numbers in a table, are not a drawing of digits and signs. */
const FIGURES = /^\s*(?:\d+(?:[,;] ?\d+)+[,;]?|\d{2,4}([-/])\d\d\1\d{2,4})\s*$/;

/** `#..#`, also within a string of several lines. */
const bare = (text: string): Row[][] =>
  runsOfLines(text.replace(/`|"""|'''/g, '\n---\n'), (line) =>
    /^\s*---\s*$/.test(line) || FIGURES.test(line)
      ? undefined
      : [...line.trimEnd().replaceAll('\u00a0', BLANK)],
  );

export interface Reader {
  read(text: string): Row[][];
  /** The bare reader sees every grid, with its punctuation as cells, so the others count for more. */
  readonly weight: number;
  /** Its rows are all of one length, but for an empty last cell. */
  readonly isEven?: boolean;
}

export const READERS: readonly Reader[] = [
  { read: inQuotes, weight: 3 },
  { read: inBrackets, weight: 3, isEven: true },
  { read: inLists, weight: 2, isEven: true },
  { read: bare, weight: 1 },
];

export const withPlainLineEnds = (text: string): string => splitLines(text).join('\n');
