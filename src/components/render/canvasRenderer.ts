import type { GameState } from '../../game/core/rules.js';
import { secondsOf, type Frame } from '../../store/session/frame.js';
import { Brush } from './brush.js';
import { Effects } from './effects.js';
import type { Renderer, RenderOptions } from './renderer.js';

/** All that a 2D game draws one frame from. */
export interface Scene<State extends GameState> extends Frame<State> {
  readonly brush: Brush;
  readonly effects: Effects;
  /** Seconds on the game's clock. */
  readonly now: number;
  readonly reducedMotion: boolean;
}

/** The part of a 2D renderer that is the same for every game. */
export function createCanvasRenderer<State extends GameState>(
  canvas: HTMLCanvasElement,
  size: (state: State) => { columns: number; rows: number },
  /** Called at the start of each game, so a painter may remember things about that game. */
  createPainter: () => (scene: Scene<State>) => void,
): Renderer<State> {
  const effects = new Effects();
  let painter: { paint: (scene: Scene<State>) => void; epoch: number } | undefined;
  let surface: { brush: Brush; options: RenderOptions; columns: number } | undefined;

  return {
    draw(frame, options) {
      const { state, epoch } = frame;
      const { columns, rows } = size(state);
      if (surface?.options !== options || surface.columns !== columns) {
        surface = { brush: Brush.on(canvas, options, columns), options, columns };
      }
      if (painter?.epoch !== epoch) {
        painter = { paint: createPainter(), epoch };
        effects.clear();
      }

      const { brush } = surface;
      const { reducedMotion } = options;
      const now = secondsOf(frame);
      effects.now = now;
      effects.reducedMotion = reducedMotion;
      brush.context.clearRect(0, 0, columns + 1, rows + 1);
      painter.paint({ ...frame, brush, effects, now, reducedMotion });
      // The clock stops with the game, which would leave the last burst hanging.
      if (!state.over) effects.draw(brush);
    },
  };
}
