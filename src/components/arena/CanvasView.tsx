import { useEffect, useRef, type ReactNode } from 'react';
import { listen, stopAll, type Stop } from '../../devices/listen.js';
import { watchPixelSize } from '../../devices/page.js';
import { isCalm } from '../../store/play.js';
import { useGameSession, type GameSession } from '../definition.js';
import { HUES, readPalette } from './palette.js';
import type { Look, Renderer } from './renderer.js';

/** More pixels than a 4K screen has would cost memory and show nothing new. */
const MAX_SIDE_PIXELS = 3840;

/** Draws the store's frames on a new canvas in `holder`, outside React's render. */
function showFrames(session: GameSession, holder: HTMLElement, swatches: HTMLElement): Stop {
  const { store, game } = session;
  const canvas = holder.appendChild(document.createElement('canvas'));
  let renderer: Renderer | undefined;
  let look: Look | undefined;

  function draw(hasNewEvents: boolean): void {
    const { frame, error } = store.getState();
    if (!look || error) return;
    try {
      renderer ??= game.createRenderer(canvas);
      renderer.draw(hasNewEvents ? frame : { ...frame, events: [] }, look);
    } catch (cause) {
      session.fail(cause);
    }
  }

  function restyle(size: Pick<Look, 'width' | 'height'> | undefined = look): void {
    if (!size) return;
    look = { ...size, palette: readPalette(swatches), calm: isCalm(store.getState()) };
    draw(false);
  }

  return stopAll(
    watchPixelSize(holder, (width, height) => {
      const scale = Math.min(1, MAX_SIDE_PIXELS / Math.max(width, height));
      restyle({ width: Math.round(width * scale), height: Math.round(height * scale) });
    }),
    // Each swatch has a transition on its colour, so any change of theme or variable ends here.
    listen(swatches, {
      transitionend(event) {
        event.stopPropagation();
        restyle();
      },
    }),
    store.subscribe((play, before) => {
      if (isCalm(play) !== isCalm(before) || play.error !== before.error) restyle();
      else if (play.frame !== before.frame) draw(true);
    }),
    () => {
      renderer?.dispose?.();
      canvas.remove();
    },
  );
}

export function CanvasView(): ReactNode {
  const session = useGameSession();
  const holder = useRef<HTMLDivElement>(null);
  const swatches = useRef<HTMLDivElement>(null);

  useEffect(
    () => showFrames(session, holder.current as HTMLElement, swatches.current as HTMLElement),
    [session],
  );

  return (
    <>
      <div ref={holder} className="akp-canvas" />
      <div ref={swatches} className="akp-swatches">
        {HUES.map((hue) => (
          <span key={hue} data-hue={hue} />
        ))}
      </div>
    </>
  );
}
