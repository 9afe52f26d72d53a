/** Splits level text into its levels, and each into its settings and grids. */
import { linesOf, placeAt, TextError, type Line } from '../../core/text.js';
import { GRID_COLUMNS, GRID_ROWS, MAX_GRID_SIDE, type LayerName } from './legend.js';
import { levelError } from './problems.js';

export type Version = 1 | 2;

export const LIMITS = {
  1: { levels: 100, characters: 200_000, columns: GRID_COLUMNS, rows: GRID_ROWS },
  2: { levels: 500, characters: 1_000_000, columns: MAX_GRID_SIDE, rows: MAX_GRID_SIDE },
};

/** One level's lines. */
export interface Section {
  readonly version: Version;
  readonly lines: readonly Line[];
  readonly settings: readonly Line[];
  readonly grids: { readonly bricks: readonly Line[] } & Partial<
    Record<LayerName, readonly Line[]>
  >;
}

/** Word processors turn three hyphens into a long dash. */
export const SEPARATOR = /^(-{3,}|-?[–—]+-?)$/;
export const VERSION_2 = /^version\s*[:=]\s*2$/i;
const LAYER_HEADING = /^(colou?rs|capsules|tricks)\s*[:=]$/i;

export const isSetting = ({ text }: Line): boolean => /^\p{L}+\s*[:=]/u.test(text);

function sectionOf(lines: readonly Line[], version: Version): Section {
  const settings: Line[] = [];
  const grids: Record<string, Line[]> & { bricks: Line[] } = { bricks: [] };
  let grid = grids.bricks;
  for (const line of lines) {
    const layer = version === 2 && LAYER_HEADING.exec(line.text)?.[1]?.toLowerCase();
    if (layer) grid = grids[layer.replace('colors', 'colours')] ??= [];
    else (isSetting(line) ? settings : grid).push(line);
  }
  return { version, lines, settings, grids };
}

/** One `version: 2` anywhere holds for every level. Throws if the text is past its version's limits. */
export function sectionsOf(text: string): Section[] {
  const lines = linesOf(text.slice(0, LIMITS[2].characters));
  const version = lines.some((line) => VERSION_2.test(line.text)) ? 2 : 1;
  const { characters, levels: most } = LIMITS[version];
  if (text.length > characters)
    throw new TextError('levels', levelError('levels.tooLong', { most: characters }));

  const groups: Line[][] = [[]];
  for (const line of lines) {
    if (SEPARATOR.test(line.text)) groups.push([]);
    else groups.at(-1)?.push(line);
  }
  const levels = groups.filter((group) => group.some((line) => !VERSION_2.test(line.text)));
  const extra = levels[most]?.[0];
  if (extra)
    throw new TextError('levels', placeAt(extra, 0, levelError('levels.tooMany', { most })));
  return levels.map((group) => sectionOf(group, version));
}
