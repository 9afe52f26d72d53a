/** Reads levels as people type and save them, and says where they are wrong. */
import { checkText } from '../../core/check.js';
import { placeAt, TextError, type Line, type Problem } from '../../core/text.js';
import {
  BOSS_COLUMNS,
  BRICKS,
  EMPTY,
  FOUR_HITS,
  GRID_COLUMNS,
  LAYER_NAMES,
  LAYERS,
  type LayerName,
} from './legend.js';
import { levelError } from './problems.js';
import { LIMITS, sectionsOf, type Section } from './sections.js';
import { readSettings, type Settings } from './settings.js';

const MAX_PROBLEMS = 100;

/** One level as its text has it. The grids are in lower case. */
export interface LevelPlan extends Settings, Partial<Record<LayerName, readonly string[]>> {
  /** All equally wide. */
  readonly rows: readonly string[];
  /** Left out in version 1. */
  readonly version?: 2;
}

interface Cell {
  readonly character: string;
  readonly line: Line;
  readonly offset: number;
}

const problemAt = ({ line, offset }: Cell, problem: Problem): Problem =>
  placeAt(line, offset, problem);

/** Word processors turn three dots into an ellipsis. A row is read only up to its first problem. */
function readRow(line: Line, allowed: string, most: number, problems: Problem[]): Cell[] {
  const cells: Cell[] = [];
  for (const [offset, typed] of [...line.text.slice(0, 2 * most + 2)].entries()) {
    for (const character of typed === '…' ? '...' : typed.toLowerCase()) {
      const isStray = character !== EMPTY && !allowed.includes(character);
      if (isStray || cells.length === most) {
        const stray = { character: typed, bricks: [...allowed].join(' ') };
        problems.push(
          placeAt(
            line,
            offset,
            isStray ? levelError('levels.stray', stray) : levelError('levels.tooWide', { most }),
          ),
        );
        return cells;
      }
      cells.push({ character, line, offset });
    }
  }
  return cells;
}

function readGrid(
  { version }: Section,
  lines: readonly Line[],
  allowed: string,
  problems: Problem[],
): Cell[][] {
  const { columns, rows } = LIMITS[version];
  const extraRow = lines[rows];
  if (extraRow) problems.push(placeAt(extraRow, 0, levelError('levels.tooTall', { most: rows })));
  return lines.slice(0, rows).map((line) => readRow(line, allowed, columns, problems));
}

/** What keeps a well-written level from being played. */
function faultsOf({ lines }: Section, rows: Cell[][], { boss, upright }: Settings): Problem[] {
  const cells = rows.flat();
  const portals = cells.filter(({ character }) => BRICKS[character]?.kind === 'portal');
  const faults = [...new Set(portals.map(({ character }) => character))].flatMap((character) => {
    const all = portals.filter((portal) => portal.character === character);
    const fault = levelError('levels.oddPortal', { count: all.length, character });
    return all.length === 2 ? [] : [problemAt(all[0] as Cell, fault)];
  });
  const lane = upright
    ? rows.slice(0, BOSS_COLUMNS)
    : rows.map((row) => row.slice(0, BOSS_COLUMNS));
  const inLane = boss && lane.flat().find(({ character }) => character !== EMPTY);
  if (inLane)
    faults.push(
      problemAt(
        inLane,
        levelError(upright ? 'levels.bossRows' : 'levels.bossLane', { columns: BOSS_COLUMNS }),
      ),
    );
  if (!boss && !cells.some(({ character }) => BRICKS[character]?.strength))
    faults.push(placeAt(lines[0] as Line, 0, levelError('levels.unbreakable')));
  return faults;
}

const textsOf = (rows: Cell[][], width: number): string[] =>
  rows.map((row) =>
    row
      .map(({ character }) => character)
      .join('')
      .padEnd(width, EMPTY),
  );

/** The plan holds only if it adds no problem. */
function readLevel(section: Section, problems: Problem[]): LevelPlan {
  const { version, grids } = section;
  const settings = readSettings(section, problems);
  const known = problems.length;
  const bricks = Object.keys(BRICKS).filter(
    (character) => version === 2 || character !== FOUR_HITS,
  );
  const cells = readGrid(section, grids.bricks, bricks.join(''), problems);
  // A row that was cut short may have held the missing brick or portal.
  if (problems.length === known) problems.push(...faultsOf(section, cells, settings));

  const { par, world, boss, title, author, upright } = settings;
  const numbers = { ...(par && { par }), ...(world && { world }), ...(boss && { boss }) };
  if (version === 1) return { rows: textsOf(cells, GRID_COLUMNS), ...numbers };
  const width = Math.max(0, ...cells.map((row) => row.length));
  const layers = LAYER_NAMES.flatMap((name) =>
    grids[name]
      ? [[name, textsOf(readGrid(section, grids[name], LAYERS[name], problems), width)]]
      : [],
  );
  return {
    ...{ rows: textsOf(cells, width), ...numbers, version },
    ...{ ...(title && { title }), ...(author && { author }), ...(upright && { upright }) },
    ...Object.fromEntries(layers),
  };
}

function read(text: string, most: number): { plans: LevelPlan[]; problems: Problem[] } {
  const sections = sectionsOf(checkText('levels', text));
  const problems = sections.length === 0 ? [levelError('levels.empty')] : [];
  const plans = [];
  for (const section of sections)
    if (problems.length < most) plans.push(readLevel(section, problems));
  return { plans, problems: problems.slice(0, most) };
}

/** Throws an error that gives the line and column of the first fault. */
export function parseLevels(levels: unknown): LevelPlan[] {
  const { plans, problems } = read(levels as string, 1);
  if (problems[0]) throw new TextError('levels', problems[0]);
  return plans;
}

export function check(text: string): Problem[] {
  try {
    return read(text, MAX_PROBLEMS).problems;
  } catch (error) {
    if (error instanceof TextError) return [error.problem];
    throw error;
  }
}
