import { memo, useEffect, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import type { GameState } from '../../game/core/rules.js';
import { useShellState } from '../../store/hooks/context.js';
import { isShallowEqual } from '../../store/isShallowEqual.js';
import type { GameDefinition, GameContext, TextPainter } from '../definition.js';
import { useGameShell } from '../ui/useGameShell.js';
import { Brush } from './brush.js';
import { servePictures } from './pictures.js';
import { renderRows, spansOf } from './textGrid.js';

const NO_ROWS: string[] = [];

/** Makes a reader of the current rows, whose result changes only when a character does. */
function rowReader(
  shell: GameContext,
  game: GameDefinition,
  painter: TextPainter,
  isTurned: boolean,
): () => string[] {
  const { store, frames } = shell;
  let drawn: GameState | undefined;
  let lines = NO_ROWS;
  return () => {
    const { state } = frames.getState();
    // Another mode's first frame comes a moment before its painter.
    if (state === drawn || shell.game !== game) return lines;
    drawn = state;
    const { columns, rows } = game.view.summarize(state, store.getState().driver.seat ?? 0);
    const fresh = renderRows({ columns, rows, isTurned }, (grid) => painter.drawText(state, grid));
    return isShallowEqual(fresh, lines) ? lines : (lines = fresh);
  };
}

/** The size of a character's cell in a snapshot. */
const CELL_PIXELS = 20;

function takePicture(shell: GameContext, rows: string[]): void {
  const { palette } = shell.store.getState();
  if (!palette) return;
  const size = {
    width: ((rows[0]?.length ?? 0) / 2) * CELL_PIXELS,
    height: rows.length * CELL_PIXELS,
  };
  servePictures(shell, size, (context) => {
    const brush = new Brush(context, { palette, cellPixels: CELL_PIXELS });
    rows.forEach((row, y) => {
      const cells = spansOf(row).flatMap((span) =>
        [...span.text].map((text) => ({ ...span, text })),
      );
      cells.forEach(({ text, color, solid }, x) => {
        brush.begin().rect(x, y, 1, 1);
        if (solid) brush.fill(color);
        brush.write(text, x + 0.5, y + 0.5, 1, solid ? 'background' : color);
      });
    });
  });
}

const Row = /* @__PURE__ */ memo(function Row({ row }: { row: string }): ReactNode {
  return (
    <div className="akp-text-row">
      {spansOf(row).map(({ text, color, solid }, index) => (
        // Each run gets its share of the row, so a font's rounding cannot add up along it.
        <span
          key={index}
          data-akp-color={color}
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
export function TextView({
  game,
  painter,
}: {
  game: GameDefinition;
  painter: TextPainter;
}): ReactNode {
  const shell = useGameShell();
  const isTurned = useShellState((state) => state.isTurned);
  const readRows = useMemo(
    () => rowReader(shell, game, painter, isTurned),
    [shell, game, painter, isTurned],
  );
  const rows = useSyncExternalStore(shell.frames.subscribe, readRows, () => NO_ROWS);
  useEffect(() => {
    const serve = (): void => {
      if (shell.store.getState().pictureRequests.length > 0) takePicture(shell, readRows());
    };
    serve();
    return shell.store.subscribe(serve);
  }, [shell, readRows]);
  return (
    <div className="akp-text" translate="no" aria-hidden>
      {rows.map((row, index) => (
        <Row key={index} row={row} />
      ))}
    </div>
  );
}
