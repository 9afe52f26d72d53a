import type { Palette } from '../../devices/palette.js';
import type { GameState } from '../../game/core/rules.js';
import type { Frame } from '../../store/session/frame.js';

export interface RenderOptions {
  /** The size to draw at, in device pixels. */
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  /** The arena is shown a quarter turn clockwise. `width` and `height` are still the canvas's. */
  readonly isTurned?: boolean;
  /** No shake, particles or other motion for its own sake. */
  readonly reducedMotion: boolean;
  /** No more frames are coming for now, so this one can afford to be slow. */
  readonly isStill?: boolean;
}

/** Draws one game on a canvas. */
export interface Renderer<State extends GameState = GameState> {
  /** `options` keeps its identity until something in it changes. */
  draw(frame: Frame<State>, options: RenderOptions): void;
  dispose?(): void;
}
