import { useEffect, useRef, type ReactNode } from 'react';
import { stopAll, type Stop } from '../../devices/listen.js';
import { watchPixelSize } from '../../devices/page.js';
import { isCalm } from '../../store/play.js';
import { useGameSession, type GameSession } from '../definition.js';
import type { Look, Renderer } from './renderer.js';

/** More pixels than a 4K screen has would cost memory and show nothing new. */
const MAX_SIDE_PIXELS = 3840;

/** Draws the store's frames on a new canvas in `holder`, outside React's render. */
function showFrames(session: GameSession, holder: HTMLElement): Stop {
  const { store, game } = session;
  const canvas = holder.appendChild(document.createElement('canvas'));
  let renderer: Renderer | undefined;
  let size: { width: number; height: number } | undefined;
  let look: Look | undefined;
  let drawn = store.getState().frame;

  function draw(): void {
    const play = store.getState();
    const { frame, palette, error } = play;
    const isNew = frame !== drawn;
    const events = frame.events === drawn.events ? [] : frame.events;
    drawn = frame;
    if (!size || !palette || error) return;
    const calm = isCalm(play);
    if (look?.palette !== palette || look.calm !== calm) look = { ...size, palette, calm };
    else if (!isNew) return;
    try {
      renderer ??= game.createRenderer(canvas, session);
      renderer.draw({ ...frame, events }, look);
    } catch (cause) {
      session.fail(cause);
    }
  }

  return stopAll(
    watchPixelSize(holder, (width, height) => {
      const scale = Math.min(1, MAX_SIDE_PIXELS / Math.max(width, height));
      size = { width: Math.round(width * scale), height: Math.round(height * scale) };
      look = undefined;
      draw();
    }),
    store.subscribe((play, before) => {
      if (play.error !== before.error) look = undefined;
      draw();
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
  useEffect(() => showFrames(session, holder.current as HTMLElement), [session]);
  return <div ref={holder} className="akp-canvas" />;
}
