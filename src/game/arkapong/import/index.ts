/** Brings in levels of bricks: a set of LBreakout2's, or grids in any alphabet. */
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
import { TextError, type Problem } from '../../core/text.js';
import { BRICKS, EMPTY, LAYERS, MAX_GRID_SIDE } from '../campaign/legend.js';
import { check } from '../campaign/parse.js';
import { levelError } from '../campaign/problems.js';
import { LIMITS, sectionsOf } from '../campaign/sections.js';
import { MAX_TITLE_LENGTH } from '../campaign/settings.js';
import {
  isLbreakoutSet,
  readLbreakoutSet,
  type ForeignLevel,
  type ForeignSet,
} from './lbreakout.js';
import { gridLines, type Cell } from './write.js';

const TILES = EMPTY + Object.keys(BRICKS).join('');
const USUAL_EMPTIES = ['0', '.', ' ', '_', '-'];
const LISTED_LEVELS = 20;

const LEVELS: GridKind = {
  minRows: 2,
  isBreak: (above, below) => above.length === below.length || above[0]?.length !== below[0]?.length,
};

function refuse(problem: Problem): never {
  throw new TextError('levels', problem);
}

/** The commonest cell of the margin. Where bricks fill the margin too, a usual sign for nothing wins. */
function emptyIn(grids: readonly Cells[]): string | undefined {
  const [edge, symbols] = [grids.flatMap(edgeOf), new Set(grids.flat(2))];
  const main = commonest(edge);
  if (USUAL_EMPTIES.includes(main ?? '') || (shareOf(edge, main) >= 0.6 && symbols.size > 1))
    return main;
  return (
    USUAL_EMPTIES.find((symbol) => symbols.has(symbol)) ??
    (shareOf(edge, main) >= 0.4 && symbols.size > 1 ? main : undefined)
  );
}

function readGrids(text: string, chosen?: Legend): ForeignSet {
  const grids = findGrids(text, LEVELS);
  if (grids.length === 0) refuse(importNote('import.noGrid'));
  const empty = emptyIn(grids);
  const symbols = [...new Set(grids.flat(2))].sort();
  const bricks = symbols.filter((symbol) => symbol !== empty && symbol !== ' ');
  const cells = symbols.map((symbol): [string, Cell] => {
    const index = bricks.indexOf(symbol);
    if (index < 0) return [symbol, { brick: EMPTY }];
    const isOurs = '#*'.includes(symbol) && bricks.length > 2;
    return [
      symbol,
      isOurs
        ? { brick: symbol }
        : { brick: 'o', colours: LAYERS.colours[index % LAYERS.colours.length] },
    ];
  });
  const isGuess = empty !== undefined && !USUAL_EMPTIES.includes(empty);
  return {
    levels: grids.map((grid) => ({ symbols: grid })),
    cells: new Map(cells),
    notes: isGuess && !chosen?.[empty] ? [importNote('import.empty', { symbol: empty })] : [],
  };
}

function settingLine(name: string, given = ''): string[] {
  const value = given
    .replace(/\p{Cc}/gu, ' ')
    .replaceAll('\ufffd', '?')
    .slice(0, MAX_TITLE_LENGTH)
    .trim();
  return value ? [`${name}: ${value}`] : [];
}

/** Undefined for a level with nothing to break. */
function levelText(
  { title, author, symbols, capsules }: ForeignLevel,
  cellOf: (symbol: string) => Cell,
): string | undefined {
  const grid = symbols.map((row, y) =>
    row.map((symbol, x): Cell => {
      const cell = cellOf(symbol);
      return BRICKS[cell.brick]?.strength
        ? { ...cell, capsules: capsules?.[y]?.[x] }
        : { brick: cell.brick };
    }),
  );
  if (!grid.some((row) => row.some(({ brick }) => BRICKS[brick]?.strength))) return;
  // Our arena has its own room between the bricks and the paddle.
  const rows = grid.slice(
    0,
    1 + grid.findLastIndex((row) => row.some(({ brick }) => brick !== EMPTY)),
  );
  const size = { columns: rows[0]?.length ?? 0, rows: rows.length };
  if (Math.max(size.columns, size.rows) > MAX_GRID_SIDE)
    refuse(importNote('import.tooLarge', { ...size, most: MAX_GRID_SIDE }));
  return [
    ...settingLine('title', title),
    ...settingLine('author', author),
    'upright: yes',
    ...gridLines(rows),
  ].join('\n');
}

function ownLegend(text: string): Legend {
  const typed = new Set(
    sectionsOf(text).flatMap(({ grids }) => grids.bricks.flatMap((line) => [...line.text])),
  );
  return Object.fromEntries(
    [...typed].map((character) => [character, character === '…' ? EMPTY : character.toLowerCase()]),
  );
}

/** Throws a `TextError` if there is no level in it. What a chosen legend makes may have problems. */
export function readForeignLevels(given: string, chosen?: Legend): Import {
  const text = checkImport('levels', given);
  const isSet = isLbreakoutSet(text);
  if (!isSet && Object.keys(chosen ?? {}).length === 0 && check(given).length === 0)
    return { text: given, legend: ownLegend(text), notes: [] };
  const { levels, cells, notes } = isSet ? readLbreakoutSet(text) : readGrids(text, chosen);
  const legend = withChoices(
    new Map([...cells].map(([symbol, { brick }]) => [symbol, brick])),
    chosen,
    TILES,
  );

  function cellOf(symbol: string): Cell {
    const [proposed, brick] = [cells.get(symbol) as Cell, legend[symbol] as string];
    return brick === proposed.brick
      ? proposed
      : { brick, colours: /[2-4]/.test(brick) ? proposed.colours : undefined };
  }

  const texts = levels.map((level) => levelText(level, cellOf));
  const kept = texts.filter((each) => each !== undefined);
  const left = texts.flatMap((each, index) => (each ? [] : [index + 1]));
  if (kept.length > LIMITS[2].levels)
    refuse(levelError('levels.tooMany', { most: LIMITS[2].levels }));
  if (kept.length === 0 && !chosen) refuse(levelError('levels.unbreakable'));
  if (left.length > 0)
    notes.push(
      importNote('import.nothingToBreak', {
        levels:
          left.slice(0, LISTED_LEVELS).join(', ') + (left.length > LISTED_LEVELS ? ', …' : ''),
      }),
    );
  const colours = Object.fromEntries(
    [...cells.keys()].map((symbol) => [symbol, cellOf(symbol).colours]),
  );
  return { text: `version: 2\n${kept.join('\n---\n')}`, legend, colours, notes };
}
