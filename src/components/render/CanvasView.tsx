import { useEffect, useRef, type ReactNode } from 'react';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { watchPixelSize, windowOf } from '../../devices/page.js';
import { isOpaque } from '../../devices/palette.js';
import { useShellState } from '../../store/hooks/context.js';
import { isShallowEqual } from '../../store/isShallowEqual.js';
import type { Frame } from '../../store/session/frame.js';
import { isReducedMotion } from '../../store/shell/state.js';
import type { GameContext } from '../definition.js';
import { useGameShell } from '../ui/useGameShell.js';
import { servePictures } from './pictures.js';
import type { Renderer, RenderOptions } from './renderer.js';

/** More pixels than a 4K screen has would cost memory and show nothing new. */
const MAX_SIDE_PIXELS = 3840;
/** A phone's third pixel can hardly be seen in play, and costs it frames. */
const MAX_PIXEL_RATIO = 2;

/** Draws the shell's frames on a new canvas in `holder`, outside React's render. */
function attachCanvas(shell: GameContext, holder: HTMLElement): Cleanup {
  const { store, frames, game } = shell;
  const canvas = holder.appendChild(holder.ownerDocument.createElement('canvas'));
  let renderer: Renderer | undefined;
  let size: { width: number; height: number } | undefined;
  let options: RenderOptions | undefined;

  function draw(frame: Frame): void {
    // Another mode's first frame comes a moment before the canvas that will draw it.
    if (!options || shell.game !== game) return;
    try {
      renderer ??= game.view.createRenderer(canvas, shell);
      renderer.draw(frame, options);
    } catch (cause) {
      shell.fail(cause);
    }
  }

  /** Draws the frame again if the size or theme has changed, or an error has cleared. */
  function updateOptions(): void {
    const state = store.getState();
    const { palette, error, isTurned } = state;
    const next =
      size && palette && !error
        ? {
            ...size,
            palette,
            isTurned,
            reducedMotion: isReducedMotion(state),
            isStill: state.phase !== 'running',
          }
        : undefined;
    if (!isShallowEqual(next, options)) {
      options = next;
      drawAgain();
    }
    if (options && state.pictureRequests.length > 0) takePicture(options);
  }

  function drawAgain(): void {
    draw({ ...frames.getState(), events: [] });
  }

  function takePicture(size: RenderOptions): void {
    if (shell.game !== game) return;
    servePictures(shell, size, (context) => {
      // A WebGL canvas keeps its picture only until it has been shown.
      drawAgain();
      context.drawImage(canvas, 0, 0, size.width, size.height);
    });
  }

  return combineCleanups(
    watchPixelSize(holder, (width, height) => {
      const scale = Math.min(
        1,
        MAX_PIXEL_RATIO / windowOf(holder).devicePixelRatio,
        MAX_SIDE_PIXELS / Math.max(width, height),
      );
      size = { width: Math.round(width * scale), height: Math.round(height * scale) };
      updateOptions();
    }),
    listen(canvas, {
      // A 2D context comes back blank, with its transform reset and its sprites gone.
      contextrestored() {
        renderer = options = undefined;
        updateOptions();
      },
    }),
    store.subscribe(updateOptions),
    frames.subscribe(draw),
    () => {
      renderer?.dispose?.();
      canvas.remove();
    },
  );
}

export function CanvasView(): ReactNode {
  const shell = useGameShell();
  const { game } = shell;
  const holder = useRef<HTMLDivElement>(null);
  const isNeeded = useShellState(
    (state) => state.onScreen || !game.view.usesWebgl || state.pictureRequests.length > 0,
  );
  // A canvas is opaque or not for life.
  const isSolid = useShellState(({ palette }) => !palette || isOpaque(palette.background));
  const attempt = useShellState((state) => state.attempt);
  useEffect(() => {
    if (isNeeded)
      return shell.sleep.whenAwake(() => attachCanvas(shell, holder.current as HTMLElement));
  }, [shell, game, isNeeded, isSolid, attempt]);
  return <div ref={holder} className="akp-canvas" />;
}
