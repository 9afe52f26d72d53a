import type { Box } from '../../game/core/geometry.js';
import type { Hue, Palette } from '../../devices/palette.js';
import type { Look } from './renderer.js';

export const TURN = 2 * Math.PI;

/** A hue of the theme, or a colour that no theme changes, as for eyes and teeth. */
type Paint = Hue | `#${string}`;

/** The dark of a pupil or an open mouth. */
export const INK = '#170b2e';

/** Room around a sprite for its glow, in cells. */
const GLOW_MARGIN = 1;

/** Draws on a 2D canvas in cells and hues. Made anew whenever the look changes. */
export class Brush {
  readonly #sprites = new Map<string, HTMLCanvasElement>();
  /** How many calls of `at` are under way. */
  #depth = 0;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly palette: Palette,
    readonly cellPixels: number,
  ) {
    context.setTransform(cellPixels, 0, 0, cellPixels, 0, 0);
    context.lineCap = context.lineJoin = 'round';
  }

  /** Sizes `canvas` for the look, and returns a brush for an arena `columns` wide. */
  static on(canvas: HTMLCanvasElement, look: Omit<Look, 'calm'>, columns: number): Brush {
    canvas.width = look.width;
    canvas.height = look.height;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    return new Brush(context, look.palette, look.width / columns);
  }

  /** Begins a new shape, for `fill` or `stroke` to finish. */
  begin(): CanvasRenderingContext2D {
    this.context.beginPath();
    return this.context;
  }

  #colour(paint: Paint): string {
    return this.palette[paint as Hue] ?? paint;
  }

  fill(paint: Paint, alpha = 1, path?: Path2D): void {
    const { context } = this;
    context.globalAlpha = alpha;
    context.fillStyle = this.#colour(paint);
    if (path) context.fill(path);
    else context.fill();
  }

  stroke(paint: Paint, width: number, alpha = 1, path?: Path2D): void {
    const { context } = this;
    context.globalAlpha = alpha;
    context.strokeStyle = this.#colour(paint);
    context.lineWidth = width;
    if (path) context.stroke(path);
    else context.stroke();
  }

  disc(x: number, y: number, radius: number, paint: Paint, alpha = 1): void {
    this.begin().arc(x, y, radius, 0, TURN);
    this.fill(paint, alpha);
  }

  /** Runs `paint` with the origin moved to a point, and scaled. */
  at(x: number, y: number, scale: number, paint: () => void): void {
    this.context.save();
    this.context.transform(scale, 0, 0, scale, x, y);
    this.#depth++;
    paint();
    this.#depth--;
    this.context.restore();
  }

  /** Strokes an icon's path, `size` cells across, centred on a point. */
  icon(path: string, x: number, y: number, size: number, hue: Hue): void {
    this.at(x - size / 2, y - size / 2, size / 24, () =>
      this.stroke(hue, 2.6, 1, new Path2D(path)),
    );
  }

  /** Makes what `paint` draws glow. A blur is slow, so this is for sprites only. */
  glow(hue: Hue, cells: number, paint: () => void): void {
    this.context.shadowColor = this.palette[hue];
    this.context.shadowBlur = cells * this.cellPixels;
    paint();
    this.context.shadowBlur = 0;
  }

  /** Pixel for pixel, which needs no resampling: it is both sharper and quicker. */
  copy(image: HTMLCanvasElement, x: number, y: number): void {
    const { context, cellPixels } = this;
    context.resetTransform();
    context.drawImage(image, Math.round(x * cellPixels), Math.round(y * cellPixels));
    context.scale(cellPixels, cellPixels);
  }

  /** Shows a picture in `box`. `paint` runs only the first time for each name, from the origin. */
  sprite(name: string, box: Box, paint: (brush: Brush) => void, alpha = 1): void {
    const { context, cellPixels } = this;
    let image = this.#sprites.get(name);
    if (!image) {
      image = document.createElement('canvas');
      image.width = Math.ceil((box.width + 2 * GLOW_MARGIN) * cellPixels);
      image.height = Math.ceil((box.height + 2 * GLOW_MARGIN) * cellPixels);
      const imageContext = image.getContext('2d') as CanvasRenderingContext2D;
      const brush = new Brush(imageContext, this.palette, cellPixels);
      imageContext.translate(GLOW_MARGIN, GLOW_MARGIN);
      paint(brush);
      this.#sprites.set(name, image);
    }
    const [x, y] = [box.x - GLOW_MARGIN, box.y - GLOW_MARGIN];
    context.globalAlpha = alpha;
    if (this.#depth > 0) {
      return context.drawImage(image, x, y, image.width / cellPixels, image.height / cellPixels);
    }
    this.copy(image, x, y);
  }
}
