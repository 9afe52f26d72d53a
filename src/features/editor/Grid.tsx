import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Box } from '../../game/core/geometry.js';
import type { Problem } from '../../game/core/text.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Drawing } from './Drawing.js';
import { cellAt, widthOf } from './edits.js';
import type { Page } from './format.js';
import { attachGridInput, type GridActions } from './gridInput.js';

/** The longer side of the canvas: as it is at first, and when it is zoomed. */
const CANVAS_PIXELS = [1200, 2800] as const;

interface GridProps extends Omit<GridActions, 'cursor' | 'moveTo'> {
  page: Page;
  problems: readonly Problem[];
  selected: Box | undefined;
}

/** The level as the game draws it, painted by pointer, touch, keyboard or gamepad, with each problem at its cell. */
export function Grid({ page, problems, selected, ...given }: GridProps): ReactNode {
  const { format, view } = given;
  const { cursor, zoom, x, y } = view;
  const [columns, rows] = [widthOf(page.rows), page.rows.length];
  const actions = useRef<GridActions>(undefined);
  const element = useRef<HTMLDivElement>(null);
  const t = useTranslate();

  // Not a style attribute, which a strict content security policy refuses in server markup.
  useEffect(() => {
    element.current?.style.setProperty('--akp-shape', String(columns / rows));
    element.current?.style.setProperty(
      '--akp-lens',
      `scale(${zoom}) translate(${-100 * x}%, ${-100 * y}%)`,
    );
  }, [columns, rows, zoom, x, y]);

  // A later effect could undo what a quick key has just done.
  useLayoutEffect(() => {
    const own: GridActions = {
      ...given,
      cursor,
      moveTo(cell) {
        const next = view.moveTo(cell);
        // The next key may come before the next render.
        actions.current = { ...own, cursor: next };
        return next.x === cell.x && next.y === cell.y;
      },
    };
    actions.current = own;
  });
  useEffect(
    () => attachGridInput(element.current as HTMLElement, () => actions.current as GridActions),
    [],
  );

  const cell = page.rows[cursor.y]?.[cursor.x] ?? '';
  const under = format.tools.find(([character]) => character === (format.tileOf?.(cell) ?? cell));
  const marks = problems.map((problem) => ({ ...problem, cell: cellAt(page, problem) }));
  return (
    <div
      ref={element}
      className="akp-grid"
      role="application"
      aria-label={t('editor.grid')}
      tabIndex={0}
      data-paddle={page.paddle}
      data-pans={given.pans}
    >
      <div className="akp-lens">
        <Drawing
          format={format}
          rows={page.rows}
          pixels={CANVAS_PIXELS[zoom > 1.5 ? 1 : 0]}
          hasLines
        />
        <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden>
          {marks.map(
            ({ cell, severity }, index) =>
              cell && (
                <path
                  key={index}
                  className="akp-mark"
                  data-akp-color={severity === 'error' ? 'red' : 'yellow'}
                  d={`M${cell.x} ${cell.y}h1v1h-1z`}
                />
              ),
          )}
          {selected && <rect className="akp-selected" data-akp-color="accent" {...selected} />}
          <path className="akp-cursor" d={`M${cursor.x} ${cursor.y}h1v1h-1z`} />
        </svg>
      </div>
      <span className="akp-visually-hidden" aria-live="polite">
        {t('editor.cell', {
          row: cursor.y + 1,
          column: cursor.x + 1,
          name: under ? t(under[1]) : '?',
        })}
      </span>
    </div>
  );
}
