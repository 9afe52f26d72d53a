import type { GameState } from '../../game/core/rules.js';
import { isShallowEqual } from '../../store/isShallowEqual.js';
import { secondsOf, type Frame } from '../../store/session/frame.js';
import { Compositor } from './compositor.js';
import { Effects } from './effects.js';
import { Layer } from './layer.js';
import type { Renderer, RenderOptions } from './renderer.js';

/** All that a 2D game draws one frame from. */
export interface Scene<State extends GameState> extends Omit<Frame<State>, 'epoch'> {
  readonly layer: Layer;
  readonly effects: Effects;
  /** Seconds on the game's clock. */
  readonly now: number;
  readonly reducedMotion: boolean;
}

interface Surface {
  readonly layer: Layer;
  readonly compositor: Compositor;
  /** What its sprites were painted for. */
  readonly dependencies: unknown[];
}

/** Sizes the canvas and starts afresh, unless `old` will do for these options. */
function surfaceFor(
  canvas: HTMLCanvasElement,
  options: RenderOptions,
  columns: number,
  old?: Surface,
): Surface {
  const { width, height, palette, isTurned } = options;
  const dependencies = [width, height, palette, isTurned, columns];
  if (old && isShallowEqual(dependencies, old.dependencies)) {
    old.compositor.invalidate();
    return old;
  }
  Object.assign(canvas, { width, height });
  const projection = { palette, isTurned, cellPixels: (isTurned ? height : width) / columns };
  return {
    layer: new Layer(projection, width),
    compositor: new Compositor(canvas, projection),
    dependencies,
  };
}

/** The part of a 2D renderer that is the same for every game. */
export function createCanvasRenderer<State extends GameState>(
  canvas: HTMLCanvasElement,
  size: (state: State) => { columns: number },
  /** Called at the start of each game, so a painter may remember things about that game. */
  createPainter: () => (scene: Scene<State>) => void,
): Renderer<State> {
  const effects = new Effects();
  let painter: { paint: (scene: Scene<State>) => void; epoch: number } | undefined;
  let fitted: { surface: Surface; options: RenderOptions; columns: number } | undefined;

  return {
    draw(frame, options) {
      const { state, previous, blend, events, epoch } = frame;
      const { columns } = size(state);
      if (fitted?.options !== options || fitted.columns !== columns) {
        fitted = {
          surface: surfaceFor(canvas, options, columns, fitted?.surface),
          options,
          columns,
        };
      }
      if (painter?.epoch !== epoch) {
        painter = { paint: createPainter(), epoch };
        effects.clear();
      }

      const { layer, compositor } = fitted.surface;
      const { reducedMotion } = options;
      const now = secondsOf(frame);
      effects.now = now;
      effects.reducedMotion = reducedMotion;
      painter.paint({ state, previous, blend, events, layer, effects, now, reducedMotion });
      // The clock stops with the game, which would leave the last burst hanging.
      if (!state.over) effects.draw(layer);
      const { items, paintBackdrop } = layer.flush();
      compositor.show(items, paintBackdrop);
    },
  };
}
