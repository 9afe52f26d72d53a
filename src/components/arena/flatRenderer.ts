import type { GameState } from '../../game/core/rules.js';
import { secondsOf, type Frame } from '../../store/play.js';
import { Brush } from './brush.js';
import { Effects } from './effects.js';
import type { Look, Renderer } from './renderer.js';

/** All that a 2D game draws one frame from. */
export interface Scene<State extends GameState> extends Frame<State> {
  readonly brush: Brush;
  readonly effects: Effects;
  /** Seconds on the game's clock. */
  readonly now: number;
  readonly calm: boolean;
}

/** The part of a 2D renderer that is the same for every game. */
export function flatRenderer<State extends GameState>(
  canvas: HTMLCanvasElement,
  size: (state: State) => { columns: number; rows: number },
  /** Called at the start of each game, so a painter may remember things about that game. */
  createPainter: () => (scene: Scene<State>) => void,
): Renderer<State> {
  const effects = new Effects();
  let paint = createPainter();
  let lastTick = 0;
  let kit: { brush: Brush; look: Look; columns: number } | undefined;

  return {
    draw(frame, look) {
      const { state } = frame;
      const { columns, rows } = size(state);
      if (kit?.look !== look || kit.columns !== columns) {
        kit = { brush: Brush.on(canvas, look, columns), look, columns };
      }
      if (state.tick < lastTick || state.tick === 0) {
        paint = createPainter();
        effects.clear();
      }
      lastTick = state.tick;

      const { brush } = kit;
      const now = secondsOf(frame);
      effects.now = now;
      effects.calm = look.calm;
      brush.context.clearRect(0, 0, columns + 1, rows + 1);
      paint({ ...frame, brush, effects, now, calm: look.calm });
      // The clock stops with the game, which would leave the last burst hanging.
      if (!state.over) effects.draw(brush);
    },
  };
}
