/** Reads a level set of LBreakout2. */
import { importNote } from '../../core/import/notes.js';
import type { Problem } from '../../core/text.js';
import { EMPTY } from '../campaign/legend.js';
import type { Cell } from './write.js';

const [COLUMNS, ROWS] = [14, 18];

/** A level in a stranger's symbols. */
export interface ForeignLevel {
  readonly title?: string;
  readonly author?: string;
  readonly symbols: readonly (readonly string[])[];
  /** Our capsule at each place, if any. */
  readonly capsules?: readonly (readonly (string | undefined)[])[];
}

export interface ForeignSet {
  readonly levels: readonly ForeignLevel[];
  /** What each symbol is taken for. */
  readonly cells: ReadonlyMap<string, Cell>;
  readonly notes: Problem[];
}

const plain = (colours: string): Cell => ({ brick: 'o', colours });

// prettier-ignore
const BRICKS: Readonly<Record<string, Cell>> = {
  '.': { brick: EMPTY }, ' ': { brick: EMPTY },
  d: plain('1'), i: plain('2'), h: plain('3'), f: plain('4'), j: plain('5'), g: plain('6'), e: plain('7'), k: plain('8'),
  a: plain('6'), b: { brick: '2' }, c: { brick: '3' }, v: { brick: '4', tricks: 'h' },
  x: plain('4'), y: { brick: '2', colours: '4', tricks: 'r' }, z: { brick: '3', colours: '4', tricks: 'r' },
  '*': { brick: '*' }, E: { brick: '#' }, '#': { brick: '#' }, '@': { brick: '#' },
};

// prettier-ignore
const BONUSES: Readonly<Record<string, string>> = {
  '+': 'w', '-': 'n', l: 'e', s: 'c', m: 'f', b: 'm', w: 'b', p: 'l', '<': 's', '>': 'q',
};
/** An explosive ball, the joker, and a frozen paddle. */
const NEAREST_BONUSES: Readonly<Record<string, string>> = { '*': 'f', j: 'm', f: 'n' };

const heading = (name: string): RegExp => new RegExp(`^[^\\S\\n]*${name}:[^\\S\\n]*$`, 'im');
const [LEVEL, GRID, BONUS] = ['level', 'bricks', 'bonus'].map(heading) as [RegExp, RegExp, RegExp];

export const isLbreakoutSet = (text: string): boolean => LEVEL.test(text) && GRID.test(text);

const linesIn = (text = ''): string[] => text.split('\n').map((line) => line.trim());

/** Either may be an empty line. With more lines than the two, the blank ones are only spacing. */
function namesIn(text: string): Pick<ForeignLevel, 'author' | 'title'> {
  const lines = linesIn(text).slice(1, -1);
  const [author, title] = lines.length > 2 ? lines.filter(Boolean) : lines;
  return { author, title };
}

export function readLbreakoutSet(text: string): ForeignSet {
  const [nearest, dropped] = [new Set<string>(), new Set<string>()];
  const cells = new Map<string, Cell>();
  let hasLongRow = false;

  function gridIn(part: string | undefined): string[][] {
    const rows = linesIn(part).filter(Boolean).slice(0, ROWS);
    hasLongRow ||= rows.some((row) => row.length > COLUMNS);
    return rows.map((row) => row.slice(0, COLUMNS).padEnd(COLUMNS, EMPTY).split(''));
  }

  function capsuleOf(symbol: string): string | undefined {
    if (NEAREST_BONUSES[symbol]) nearest.add(symbol);
    else if (!BONUSES[symbol] && /[^. ]/.test(symbol)) dropped.add(symbol);
    return BONUSES[symbol] ?? NEAREST_BONUSES[symbol];
  }

  const levels = text
    .split(LEVEL)
    .slice(1)
    .map((part): ForeignLevel => {
      const [names = '', grids] = part.split(GRID);
      const [bricks, bonuses] = grids?.split(BONUS) ?? [];
      const symbols = gridIn(bricks);
      for (const symbol of symbols.flat()) {
        const known = BRICKS[symbol] ?? BRICKS[symbol.toLowerCase()];
        if (!known) nearest.add(symbol);
        cells.set(symbol, known ?? plain('5'));
      }
      return {
        ...namesIn(names),
        symbols,
        capsules: gridIn(bonuses).map((row) => row.map(capsuleOf)),
      };
    });

  const listed = (symbols: Set<string>): { symbols: string } => ({
    symbols: [...symbols].sort().join(' '),
  });
  const notes = [
    nearest.size > 0 && importNote('import.nearest', listed(nearest)),
    dropped.size > 0 && importNote('import.droppedBonuses', listed(dropped)),
    hasLongRow && importNote('import.cutRows'),
    text.includes('\ufffd') && importNote('import.lostLetters'),
  ];
  return { levels, cells, notes: notes.filter((note) => typeof note === 'object') };
}
