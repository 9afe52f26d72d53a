import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { Brush } from '../../components/render/brush.js';
import { resultOrError } from '../../store/errors.js';
import { useShellState } from '../../store/hooks/context.js';
import { widthOf } from './edits.js';
import type { EditorFormat, Rows } from './format.js';

interface DrawingProps {
  format: EditorFormat;
  rows: Rows;
  /** The longer side of the canvas, which is scaled to its box. */
  pixels: number;
  hasLines?: boolean;
}

/** A grid as its game draws it. */
export function Drawing({ format, rows, pixels, hasLines }: DrawingProps): ReactNode {
  const palette = useShellState((state) => state.palette);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [columns, cells] = [widthOf(rows), rows.join('\n')];
  useEffect(() => {
    if (!canvas.current || !palette || !globalThis.OffscreenCanvas) return;
    const lines = cells.split('\n');
    const cellPixels = Math.ceil(pixels / Math.max(columns, lines.length));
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
    if (hasLines) brush.stroke('text', 0.03, 0.14, new Path2D(across + down));
    format.paint(brush, lines);
  }, [format, cells, columns, palette, pixels, hasLines]);
  return <canvas ref={canvas} />;
}

/** A text's first level, in a square. */
export function Thumbnail({
  format,
  text,
  pixels = 240,
}: {
  format: EditorFormat;
  text: string;
  pixels?: number;
}): ReactNode {
  const rows = useMemo(() => resultOrError(() => format.pagesOf(text)[0]?.rows), [format, text]);
  return (
    <span className="akp-thumbnail" aria-hidden>
      {Array.isArray(rows) && <Drawing format={format} rows={rows} pixels={pixels} />}
    </span>
  );
}
