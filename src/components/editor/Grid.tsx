import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { hasModifier, isPressingKey } from '../../devices/keys.js';
import { clamp, type Point } from '../../game/core/geometry.js';
import type { Problem } from '../../game/core/text.js';
import { useEmbedState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Brush } from '../render/brush.js';
import { cellAt, widthOf } from './edits.js';
import type { EditorFormat, Page } from './format.js';

/** The longer side of the canvas. It is scaled to its box. */
const CANVAS_PIXELS = 1200;

const STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface GridProps {
  format: EditorFormat;
  page: Page;
  problems: readonly Problem[];
  /** One stroke has one `gesture`. `character` is given where it was typed, and is not the pen's. */
  onPaint(from: Point, to: Point, gesture?: object, character?: string): void;
}

function Drawing({ format, page: { rows } }: Pick<GridProps, 'format' | 'page'>): ReactNode {
  const palette = useEmbedState((state) => state.palette);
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

/** The level as the game draws it, painted by pointer, touch or keyboard, with each problem at its cell. */
export function Grid({ format, page, problems, onPaint }: GridProps): ReactNode {
  const [columns, rows] = [widthOf(page.rows), page.rows.length];
  const inside = ({ x, y }: Point): Point => ({
    x: clamp(x, 0, columns - 1),
    y: clamp(y, 0, rows - 1),
  });
  const [wanted, setCursor] = useState<Point>({ x: 1, y: 1 });
  const cursor = inside(wanted);
  const stroke = useRef<{ pointerId: number; last: Point }>(undefined);
  const element = useRef<HTMLDivElement>(null);
  const t = useTranslate();

  // Not a style attribute, which a strict content security policy refuses in server markup.
  useEffect(
    () => element.current?.style.setProperty('--akp-shape', String(columns / rows)),
    [columns, rows],
  );

  function follow(event: PointerEvent): void {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const cell = inside({
      x: Math.floor(((event.clientX - left) / width) * columns),
      y: Math.floor(((event.clientY - top) / height) * rows),
    });
    const isNew = event.type === 'pointerdown' && event.button === 0;
    if (isNew) {
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = { pointerId: event.pointerId, last: cell };
    }
    const { current } = stroke;
    if (current?.pointerId !== event.pointerId) return;
    if (!isNew && current.last.x === cell.x && current.last.y === cell.y) return;
    onPaint(current.last, cell, current);
    current.last = cell;
    setCursor(cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const typed = format.tools.find(
      ([character]) => character.toLowerCase() === event.key.toLowerCase(),
    );
    if (hasModifier(event.nativeEvent) || !(step ?? typed ?? isPressingKey(event.code))) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) setCursor(inside({ x: cursor.x + step.x, y: cursor.y + step.y }));
    else onPaint(cursor, cursor, undefined, typed?.[0]);
  }

  const under = format.tools.find(([character]) => character === page.rows[cursor.y]?.[cursor.x]);
  const marks = problems.map((problem) => ({ ...problem, cell: cellAt(page, problem) }));
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application takes its own input
    <div
      ref={element}
      className="akp-grid"
      role="application"
      aria-label={t('editor.grid')}
      tabIndex={0}
      onPointerDown={follow}
      onPointerMove={follow}
      onLostPointerCapture={() => (stroke.current = undefined)}
      onKeyDown={onKeyDown}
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
