import { useEffect, useRef, useState, type ReactNode } from 'react';
import { clamp, type Point } from '../../game/core/geometry.js';
import type { Problem } from '../../game/core/text.js';
import { useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Brush } from '../../components/render/brush.js';
import { cellAt, widthOf } from './edits.js';
import type { Page } from './format.js';
import { attachGridInput, type GridActions } from './gridInput.js';

/** The longer side of the canvas. It is scaled to its box. */
const CANVAS_PIXELS = 1200;

interface GridProps extends Pick<GridActions, 'format' | 'onPaint' | 'onCancel'> {
  page: Page;
  problems: readonly Problem[];
}

function Drawing({ format, page: { rows } }: Pick<GridProps, 'format' | 'page'>): ReactNode {
  const palette = useShellState((state) => state.palette);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [columns, cells] = [widthOf(rows), rows.join('\n')];
  useEffect(() => {
    if (!canvas.current || !palette || !globalThis.OffscreenCanvas) return;
    const lines = cells.split('\n');
    const cellPixels = Math.floor(CANVAS_PIXELS / Math.max(columns, lines.length));
    Object.assign(canvas.current, {
      width: columns * cellPixels,
      height: lines.length * cellPixels,
    });
    const brush = new Brush(canvas.current.getContext('2d') as CanvasRenderingContext2D, {
      palette,
      cellPixels,
    });
    const across = lines.map((_, y) => `M0 ${y}H${columns}`).join('');
    const down = Array.from({ length: columns }, (_, x) => `M${x} 0V${lines.length}`).join('');
    brush.stroke('text', 0.03, 0.14, new Path2D(across + down));
    format.paint(brush, lines);
  }, [format, cells, columns, palette]);
  return <canvas ref={canvas} />;
}

/** The level as the game draws it, painted by pointer, touch, keyboard or gamepad, with each problem at its cell. */
export function Grid({ format, page, problems, onPaint, onCancel }: GridProps): ReactNode {
  const [columns, rows] = [widthOf(page.rows), page.rows.length];
  const inside = ({ x, y }: Point): Point => ({
    x: clamp(x, 0, columns - 1),
    y: clamp(y, 0, rows - 1),
  });
  const [wanted, setCursor] = useState<Point>({ x: 1, y: 1 });
  const cursor = inside(wanted);
  const actions = useRef<GridActions>(undefined);
  const element = useRef<HTMLDivElement>(null);
  const t = useTranslate();

  // Not a style attribute, which a strict content security policy refuses in server markup.
  useEffect(
    () => element.current?.style.setProperty('--akp-shape', String(columns / rows)),
    [columns, rows],
  );

  useEffect(() => {
    const own: GridActions = {
      format,
      cursor,
      onPaint,
      onCancel,
      cellAt: (across, down) =>
        inside({ x: Math.floor(across * columns), y: Math.floor(down * rows) }),
      moveTo(cell) {
        const next = inside(cell);
        // The next key may come before the next render.
        actions.current = { ...own, cursor: next };
        setCursor(next);
        return next.x === cell.x && next.y === cell.y;
      },
    };
    actions.current = own;
  });
  useEffect(
    () => attachGridInput(element.current as HTMLElement, () => actions.current as GridActions),
    [],
  );

  const under = format.tools.find(([character]) => character === page.rows[cursor.y]?.[cursor.x]);
  const marks = problems.map((problem) => ({ ...problem, cell: cellAt(page, problem) }));
  return (
    <div
      ref={element}
      className="akp-grid"
      role="application"
      aria-label={t('editor.grid')}
      tabIndex={0}
    >
      <Drawing format={format} page={page} />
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
        <path className="akp-cursor" d={`M${cursor.x} ${cursor.y}h1v1h-1z`} />
      </svg>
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
