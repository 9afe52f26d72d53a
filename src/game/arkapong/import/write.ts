/** Writes levels as text of version 2. */
import { EMPTY, LAYER_NAMES, type LayerName } from '../campaign/legend.js';

export type Cell = { readonly brick: string } & Partial<Record<LayerName, string>>;

/** The bricks' rows, and then each layer that is used. A layer's rows stop at their last mark. */
export function gridLines(cells: readonly (readonly Cell[])[]): string[] {
  const layers = LAYER_NAMES.flatMap((name) => {
    const rows = cells.map((row) =>
      row
        .map((cell) => cell[name] ?? EMPTY)
        .join('')
        .replace(/(?<=.)\.+$/, ''),
    );
    const last = rows.findLastIndex((row) => row !== EMPTY);
    return last < 0 ? [] : [`${name}:`, ...rows.slice(0, last + 1)];
  });
  return [...cells.map((row) => row.map(({ brick }) => brick).join('')), ...layers];
}
