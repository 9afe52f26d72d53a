import { TABLE_LENGTH } from '../../store/session/records.js';
import type { Row } from '../../store/shell/state.js';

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
