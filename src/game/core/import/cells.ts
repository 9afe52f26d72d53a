/** What both importers ask of a grid, and what they give back. */
import { checkEntries, refuse } from '../check.js';
import type { Problem } from '../text.js';

/** A rectangle of a stranger's symbols: characters, or numbers as text. */
export type Cells = readonly (readonly string[])[];

/** Our tile for each of those symbols. */
export type Legend = Record<string, string>;

export interface Import<Note = Problem> {
  /** In our own format. */
  text: string;
  legend: Legend;
  /** The colour that each symbol got, in a game whose tiles have one. */
  colours?: Partial<Legend>;
  /** What was changed or dropped. */
  notes: Note[];
}

/** In the order in which they first come. */
export function countsOf<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export const commonest = <T>(items: readonly T[]): T | undefined =>
  [...countsOf(items)].sort(([, a], [, b]) => b - a)[0]?.[0];

export const edgeOf = (grid: Cells): string[] =>
  grid.flatMap((row, y) => (y % (grid.length - 1) ? [row[0] ?? '', row.at(-1) ?? ''] : row));

export const shareOf = (items: readonly string[], wanted: string | undefined): number =>
  items.filter((item) => item === wanted).length / items.length;

/** The proposal, with the caller's own choices in its place. Throws on one that is not among `tiles`. */
export function withChoices(
  proposed: ReadonlyMap<string, string>,
  chosen: unknown,
  tiles: string,
): Legend {
  const legend = new Map(proposed);
  for (const [symbol, given] of checkEntries('legend', chosen ?? {})) {
    const tile = [...tiles].find((each) => each.toLowerCase() === String(given).toLowerCase());
    if (!tile) refuse(`legend[${JSON.stringify(symbol)}]`, given, `one of ${[...tiles].join(' ')}`);
    if (legend.has(symbol)) legend.set(symbol, tile as string);
  }
  return Object.fromEntries(legend);
}
