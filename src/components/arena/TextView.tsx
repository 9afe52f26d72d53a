import { memo, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import type { GameState } from '../../game/core/rules.js';
import { isSame } from '../../store/isSame.js';
import { useGameSession, type GameSession } from '../definition.js';
import { printRows, runsOf } from './textGrid.js';

const NO_ROWS: string[] = [];

/** Makes a reader of the current rows, whose result changes only when a character does. */
function rowReader({ game, store }: GameSession): () => string[] {
  let printed: GameState | undefined;
  let lines = NO_ROWS;
  return () => {
    const { state } = store.getState().frame;
    if (state === printed) return lines;
    printed = state;
    const { columns, rows } = game.size(state);
    const fresh = printRows(columns, rows, (grid) => game.print?.(state, grid));
    return isSame(fresh, lines) ? lines : (lines = fresh);
  };
}

const Row = /* @__PURE__ */ memo(function Row({ row }: { row: string }): ReactNode {
  return (
    <div className="akp-text-row">
      {runsOf(row).map(({ text, hue, solid }, index) => (
        // Each run gets its share of the row, so a font's rounding cannot add up along it.
        <span
          key={index}
          data-hue={hue}
          data-solid={solid || undefined}
          style={{ flex: text.length }}
        >
          {text}
        </span>
      ))}
    </div>
  );
});

/** The arena as a grid of characters. Only the rows that changed render again. */
export function TextView(): ReactNode {
  const session = useGameSession();
  const readRows = useMemo(() => rowReader(session), [session]);
  const rows = useSyncExternalStore(session.store.subscribe, readRows, () => NO_ROWS);
  return (
    <div className="akp-text" translate="no" aria-hidden>
      {rows.map((row, index) => (
        <Row key={index} row={row} />
      ))}
    </div>
  );
}
