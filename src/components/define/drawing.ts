/** Calls a game's own `draw`, for its arena and for its poster. */
import { isOpaque } from '../../devices/palette.js';
import { CLASSIC, type GameState } from '../../game/core/rules.js';
import { asError } from '../../store/errors.js';
import { freeze } from '../../store/freeze.js';
import type { Illustration } from '../render/illustration.js';
import type { Renderer, RenderOptions } from '../render/renderer.js';
import type { GameSpec } from './spec.js';

export function createSpecRenderer(canvas: HTMLCanvasElement, { size, draw }: GameSpec): Renderer {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  let drawn: { state: GameState; options: RenderOptions } | undefined;
  return {
    draw({ state }, options) {
      if (drawn?.state === state && drawn.options === options) return;
      const { width, height, palette } = options;
      if (drawn?.options !== options) Object.assign(canvas, { width, height });
      // Also undoes whatever the last `draw` left set or saved.
      context.reset();
      if (isOpaque(palette.background)) {
        context.fillStyle = palette.background;
        context.fillRect(0, 0, width, height);
      }
      context.scale(width / size.columns, height / size.rows);
      context.fillStyle = context.strokeStyle = palette.text;
      try {
        // Frozen, so that drawing cannot change the game.
        draw(context, freeze(state), palette);
      } catch (cause) {
        throw new Error(`The game’s draw failed: ${asError(cause).message}`, { cause });
      }
      drawn = { state, options };
    },
  };
}

/** A picture is two thirds as high as it is wide, and the arena is fitted into that. */
export const posterOf = (
  { rules, size, draw, poster }: GameSpec,
  mode: string = CLASSIC,
): Illustration => ({
  cells: Math.max(size.columns, size.rows * 1.5),
  paint({ context, palette }) {
    const canvas = context as CanvasRenderingContext2D;
    canvas.translate(-size.columns / 2, -size.rows / 2);
    canvas.fillStyle = canvas.strokeStyle = palette.text;
    try {
      if (poster) poster(canvas, palette);
      else draw(canvas, (rules.modes[mode] ?? rules).create(), palette);
    } catch {
      // The picker must still offer the other games. This one shows its error when it is chosen.
    }
  },
});
