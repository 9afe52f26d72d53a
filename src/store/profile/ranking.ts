import type { Row } from './format.js';

export const TABLE_LENGTH = 10;
const NAME_LENGTH = 12;
/** More than any twelve real characters take, and a bound on the work for a pasted novel. */
const NAME_CODE_UNITS = 400;

/** Cuts a name to twelve characters as a person counts them: a flag or a family is one. */
export function cutName(name: string): string {
  const text = name
    .trimStart()
    .slice(0, NAME_CODE_UNITS)
    .replace(/\p{Cc}/gu, ' ');
  let count = 0;
  for (const { index } of new Intl.Segmenter().segment(text))
    if (++count > NAME_LENGTH) return text.slice(0, index);
  return text;
}

/** The top ten of each table, best first. Of two rows with one id, the later in `rows` counts. */
export function topRows(rows: readonly Row[]): Row[] {
  const places = new Map<string, number>();
  return [...new Map(rows.map((row) => [row.id, row])).values()]
    .sort(
      (a, b) =>
        b.score - a.score || b.tiebreak - a.tiebreak || a.at - b.at || (a.id < b.id ? -1 : 1),
    )
    .filter(({ table }) => {
      const place = (places.get(table) ?? 0) + 1;
      places.set(table, place);
      return place <= TABLE_LENGTH;
    });
}
