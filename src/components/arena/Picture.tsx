import { useEffect, useRef, type ReactNode } from 'react';
import type { Hue } from '../../devices/palette.js';
import { usePlay } from '../../store/usePlay.js';
import { Brush } from './brush.js';

/** A still drawing of something on the field. */
export interface Drawing {
  /** How many cells wide the picture is. It is two thirds as high. */
  readonly cells: number;
  /** Draws around the origin, which is the picture's centre. */
  paint(brush: Brush): void;
  /** The same in the `terminal` theme. */
  readonly print?: { lines: readonly string[]; hue: Hue; isHollow?: boolean };
}

/** Draws with the game's own code, in the theme's colours. `pixels` is its width on the page. */
export function Picture({
  drawing,
  pixels = 72,
}: {
  drawing: Drawing;
  pixels?: number;
}): ReactNode {
  const palette = usePlay((play) => play.palette);
  const print = usePlay((play) => play.settings.theme === 'terminal' && drawing.print);
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    if (!canvas.current || !palette) return;
    const { cells, paint } = drawing;
    const width = Math.round(pixels * Math.max(2, devicePixelRatio));
    const look = { width, height: Math.round((width * 2) / 3), palette };
    const brush = Brush.on(canvas.current, look, cells);
    brush.at(cells / 2, cells / 3, 1, () => paint(brush));
  }, [drawing, palette, pixels, print]);

  return (
    <span className="akp-picture" aria-hidden>
      {print ? (
        <span data-hue={print.hue} data-solid={!print.isHollow || undefined}>
          {print.lines.join('\n')}
        </span>
      ) : (
        <canvas ref={canvas} />
      )}
    </span>
  );
}
