import { useEffect, useRef, type ReactNode } from 'react';
import { listen } from '../../devices/listen.js';
import { useShellState } from '../../store/hooks/context.js';
import { Brush, TURN } from './brush.js';
import type { Illustration } from './illustration.js';

/** Draws with the game's own code, in the theme's colours. `pixels` is its width on the page. */
export function Picture({
  illustration,
  pixels = 72,
}: {
  illustration: Illustration;
  pixels?: number;
}): ReactNode {
  const palette = useShellState((state) => state.palette);
  const asText = useShellState((state) => state.settings.theme === 'terminal' && illustration.text);
  const isTurned = useShellState((state) => state.isTurned && illustration.turns);
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const element = canvas.current;
    // jsdom, in a site's unit tests, has neither kind of canvas.
    if (!element || !palette || !globalThis.OffscreenCanvas) return;
    const { cells, paint } = illustration;
    const width = Math.round(pixels * Math.max(2, devicePixelRatio));
    const draw = (): void => {
      Object.assign(element, { width, height: Math.round((width * 2) / 3) });
      const context = element.getContext('2d') as CanvasRenderingContext2D;
      const brush = new Brush(context, { palette, cellPixels: width / cells });
      brush.at(cells / 2, cells / 3, 1, () => {
        if (isTurned) brush.context.rotate(TURN / 4);
        paint(brush);
      });
    };
    draw();
    return listen(element, { contextrestored: draw });
  }, [illustration, palette, pixels, asText, isTurned]);

  return (
    <span className="akp-picture" aria-hidden>
      {asText ? (
        <span data-akp-color={asText.color} data-solid={!asText.isOutlined || undefined}>
          {((isTurned && asText.turnedLines) || asText.lines).join('\n')}
        </span>
      ) : (
        <canvas ref={canvas} />
      )}
    </span>
  );
}
