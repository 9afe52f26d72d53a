/** Reads levels as people type and save them, and says where they are wrong. */
import { checkText } from '../../core/check.js';
import { linesOf, placeAt, TextError, type Line, type Problem } from '../../core/text.js';
import { BOSS_COLUMNS, BRICKS, EMPTY, GRID_COLUMNS, GRID_ROWS } from './legend.js';
import { levelError } from './problems.js';

const MAX_LEVELS = 100;
const MAX_CHARACTERS = 200_000;
const FORMAT_VERSION = 1;

/** The maximum of each level setting. The minimum is 1. */
const SETTINGS = { par: 3600, world: 5, boss: 5, version: FORMAT_VERSION };

/** One level as its text has it. */
export interface LevelPlan extends Partial<Record<keyof typeof SETTINGS, number>> {
  /** In lower case, each as wide as the grid. */
  readonly rows: readonly string[];
}

/** Word processors turn three hyphens into a long dash. */
const SEPARATOR = /^(-{3,}|-?[–—]+-?)$/;

function refuseAt(line: Line, offset: number, problem: Problem): never {
  throw new TextError('levels', placeAt(line, offset, problem));
}

function refuseAll(problem: Problem): never {
  throw new TextError('levels', problem);
}

export const isSetting = ({ text }: Line): boolean => /^\p{L}+\s*[:=]/u.test(text);

function readSetting(line: Line): [string, number] {
  const colon = line.text.search(/[:=]/);
  const [name, value] = [
    line.text.slice(0, colon).trim().toLowerCase(),
    line.text.slice(colon + 1).trim(),
  ];
  if (!Object.hasOwn(SETTINGS, name)) refuseAt(line, 0, levelError('levels.unknownSetting'));
  const most = SETTINGS[name as keyof typeof SETTINGS];
  const number = /^\d+$/.test(value) ? Number(value) : 0;
  if (number >= 1 && number <= most) return [name, number];
  const cause =
    name === 'version'
      ? levelError('levels.newer', { most })
      : levelError('levels.badSetting', { setting: name, most });
  return refuseAt(line, line.text.length - value.length, cause);
}

/** A row's cells, each with its place in the line. Word processors turn three dots into an ellipsis. */
function cellsOf(line: Line): { character: string; line: Line; offset: number }[] {
  const cells = [];
  for (const [offset, typed] of [...line.text.slice(0, 2 * GRID_COLUMNS + 2)].entries()) {
    for (const character of typed === '…' ? '...' : typed.toLowerCase()) {
      if (character !== EMPTY && !BRICKS[character]) {
        const bricks = Object.keys(BRICKS).join(' ');
        refuseAt(line, offset, levelError('levels.stray', { character: typed, bricks }));
      }
      if (cells.length === GRID_COLUMNS)
        refuseAt(line, offset, levelError('levels.tooWide', { most: GRID_COLUMNS }));
      cells.push({ character, line, offset });
    }
  }
  return cells;
}

export function readLevel(lines: Line[]): LevelPlan {
  const settings: Omit<LevelPlan, 'rows'> = Object.fromEntries(
    lines.filter(isSetting).map(readSetting),
  );
  const rowLines = lines.filter((line) => !isSetting(line));
  const extraRow = rowLines[GRID_ROWS];
  if (extraRow) refuseAt(extraRow, 0, levelError('levels.tooTall', { most: GRID_ROWS }));

  const rows = rowLines.map(cellsOf);
  const cells = rows.flat();
  for (const { character, line, offset } of cells) {
    if (BRICKS[character]?.kind !== 'portal') continue;
    const count = cells.filter((other) => other.character === character).length;
    if (count !== 2) refuseAt(line, offset, levelError('levels.oddPortal', { count, character }));
  }
  const inLane = rows
    .flatMap((row) => row.slice(0, BOSS_COLUMNS))
    .find(({ character }) => character !== EMPTY);
  if (settings.boss && inLane)
    refuseAt(inLane.line, inLane.offset, levelError('levels.bossLane', { columns: BOSS_COLUMNS }));
  if (!settings.boss && !cells.some(({ character }) => BRICKS[character]?.strength))
    refuseAt(lines[0] as Line, 0, levelError('levels.unbreakable'));

  const { par, world, boss } = settings;
  const texts = rows.map((row) =>
    row
      .map(({ character }) => character)
      .join('')
      .padEnd(GRID_COLUMNS, EMPTY),
  );
  return { rows: texts, ...(par && { par }), ...(world && { world }), ...(boss && { boss }) };
}

/** The lines of each level. */
export function linesByLevel(text: string): Line[][] {
  const groups: Line[][] = [[]];
  for (const line of linesOf(text)) {
    if (SEPARATOR.test(line.text)) groups.push([]);
    else groups.at(-1)?.push(line);
  }
  return groups.filter((lines) => lines.length > 0);
}

/** Throws if the text is past the limits. Returns the lines of each level. */
export function checkLimits(text: string): Line[][] {
  if (text.length > MAX_CHARACTERS)
    refuseAll(levelError('levels.tooLong', { most: MAX_CHARACTERS }));
  const levels = linesByLevel(text);
  const extra = levels[MAX_LEVELS]?.[0];
  return extra ? refuseAt(extra, 0, levelError('levels.tooMany', { most: MAX_LEVELS })) : levels;
}

/** Throws an error that gives the line and column of the first fault. */
export function parseLevels(levels: unknown): LevelPlan[] {
  const lines = checkLimits(checkText('levels', levels));
  if (lines.length === 0) refuseAll(levelError('levels.empty'));
  return lines.map(readLevel);
}
