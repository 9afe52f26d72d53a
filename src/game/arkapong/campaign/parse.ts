/** Reads levels as people type and save them, and says where they are wrong. */
import { checkText } from '../../core/check.js';
import { errorAt, linesOf, nameOfCharacter, TextError, type Line } from '../../core/text.js';
import { BOSS_COLUMNS, BRICKS, EMPTY, GRID_COLUMNS, GRID_ROWS } from './legend.js';

const MAX_LEVELS = 100;
const MAX_CHARACTERS = 200_000;
const FORMAT_VERSION = 1;

/** The most that each of a level's settings may be. The least is 1. */
const SETTINGS = { par: 3600, world: 5, boss: 5, version: FORMAT_VERSION };

/** One level as its text has it. */
export interface LevelPlan extends Partial<Record<keyof typeof SETTINGS, number>> {
  /** In lower case, each as wide as the grid. */
  readonly rows: readonly string[];
}

/** Word processors make one long dash of three hyphens. */
const SEPARATOR = /^(-{3,}|-?[–—]+-?)$/;

function refuseAt(line: Line, offset: number, cause: string): never {
  throw new TextError('levels', errorAt(line, offset, cause));
}

function refuseAll(message: string): never {
  throw new TextError('levels', { severity: 'error', message });
}

export const isSetting = ({ text }: Line): boolean => /^\p{L}+\s*[:=]/u.test(text);

function readSetting(line: Line): [string, number] {
  const colon = line.text.search(/[:=]/);
  const [name, value] = [
    line.text.slice(0, colon).trim().toLowerCase(),
    line.text.slice(colon + 1).trim(),
  ];
  if (!Object.hasOwn(SETTINGS, name))
    refuseAt(line, 0, 'a setting must be par, world, boss or version');
  const most = SETTINGS[name as keyof typeof SETTINGS];
  const number = /^\d+$/.test(value) ? Number(value) : 0;
  if (number >= 1 && number <= most) return [name, number];
  const cause =
    name === 'version'
      ? `this release reads version ${most} only`
      : `${name} must be a whole number from 1 to ${most}`;
  return refuseAt(line, line.text.length - value.length, cause);
}

/** A row's cells, each with its place in the line. Word processors make one sign of three dots. */
function cellsOf(line: Line): { character: string; line: Line; offset: number }[] {
  const cells = [];
  for (const [offset, typed] of [...line.text.slice(0, 2 * GRID_COLUMNS + 2)].entries()) {
    for (const character of typed === '…' ? '...' : typed.toLowerCase()) {
      if (character !== EMPTY && !BRICKS[character]) {
        const known = Object.keys(BRICKS).join(' ');
        refuseAt(
          line,
          offset,
          `${nameOfCharacter(typed)} is not a brick; use . for an empty cell, or ${known}`,
        );
      }
      if (cells.length === GRID_COLUMNS)
        refuseAt(line, offset, `a row can have ${GRID_COLUMNS} cells at most`);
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
  if (extraRow)
    refuseAt(extraRow, 0, `a level can have ${GRID_ROWS} rows at most; put --- between levels`);

  const rows = rowLines.map(cellsOf);
  const cells = rows.flat();
  for (const { character, line, offset } of cells) {
    const count = cells.filter((other) => other.character === character).length;
    if (BRICKS[character]?.kind === 'portal' && count !== 2)
      refuseAt(
        line,
        offset,
        `a portal needs exactly one twin, but the level has ${count} of "${character}"`,
      );
  }
  const inLane = rows
    .flatMap((row) => row.slice(0, BOSS_COLUMNS))
    .find(({ character }) => character !== EMPTY);
  if (settings.boss && inLane)
    refuseAt(
      inLane.line,
      inLane.offset,
      `the first ${BOSS_COLUMNS} columns must be empty for the boss`,
    );
  if (!settings.boss && !cells.some(({ character }) => BRICKS[character]?.strength))
    refuseAt(lines[0] as Line, 0, 'this level has no brick that can be broken');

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
  if (text.length > MAX_CHARACTERS) refuseAll(`it is over ${MAX_CHARACTERS} characters long`);
  const levels = linesByLevel(text);
  const extra = levels[MAX_LEVELS]?.[0];
  return extra ? refuseAt(extra, 0, `there can be ${MAX_LEVELS} levels at most`) : levels;
}

/** Throws an error that gives the line and column of the first fault. */
export function parseLevels(levels: unknown): LevelPlan[] {
  const lines = checkLimits(checkText('levels', levels));
  if (lines.length === 0) refuseAll('it is empty; leave it out to play the built-in levels');
  return lines.map(readLevel);
}
