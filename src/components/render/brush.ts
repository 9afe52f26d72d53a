import type { ColorName, Palette } from '../../devices/palette.js';
import type { Box, Point } from '../../game/core/geometry.js';
import type { RenderOptions } from './renderer.js';

export const TURN = 2 * Math.PI;

/** A colour of the theme, or one that no theme changes, as for eyes and teeth. */
type Paint = ColorName | `#${string}`;

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The dark of a pupil or an open mouth. */
export const INK = '#170b2e';

/** Draws on a 2D canvas in cells and colour names. Made anew whenever the render options change. */
export class Brush {
  readonly #sprites = new Map<string, ImageBitmap>();

  constructor(
    readonly context: Context,
    readonly palette: Palette,
    readonly cellPixels: number,
    readonly isTurned = false,
  ) {
    if (isTurned) context.transform(0, 1, -1, 0, context.canvas.width, 0);
    context.scale(cellPixels, cellPixels);
    context.lineCap = context.lineJoin = 'round';
    // Sprites land on whole pixels, where a plain copy is both sharper and quicker.
    context.imageSmoothingEnabled = false;
  }

  /** Sizes `canvas` for the options, and returns a brush for an arena `columns` wide. */
  static on(
    canvas: HTMLCanvasElement,
    options: Omit<RenderOptions, 'reducedMotion'>,
    columns: number,
  ): Brush {
    canvas.width = options.width;
    canvas.height = options.height;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const { palette, width, height, isTurned } = options;
    return new Brush(context, palette, (isTurned ? height : width) / columns, isTurned);
  }

  /** Begins a new shape, for `fill` or `stroke` to finish. */
  begin(): Context {
    this.context.beginPath();
    return this.context;
  }

  #color(paint: Paint): string {
    return this.palette[paint as ColorName] ?? paint;
  }

  fill(paint: Paint, alpha = 1, path?: Path2D): void {
    const { context } = this;
    context.globalAlpha = alpha;
    context.fillStyle = this.#color(paint);
    if (path) context.fill(path);
    else context.fill();
  }

  stroke(paint: Paint, width: number, alpha = 1, path?: Path2D): void {
    const { context } = this;
    context.globalAlpha = alpha;
    context.strokeStyle = this.#color(paint);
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
    this.context.imageSmoothingEnabled = true;
    paint();
    this.context.restore();
  }

  /** Runs `paint` so that what it draws around a point stands upright, even in a turned arena. */
  upright({ x, y }: Point, paint: () => void): void {
    if (!this.isTurned) return paint();
    const { context, cellPixels } = this;
    const [pivotX, pivotY] = [x, y].map((cells) => Math.round(cells * cellPixels) / cellPixels) as [
      number,
      number,
    ];
    context.save();
    context.transform(0, -1, 1, 0, pivotX - pivotY, pivotX + pivotY);
    paint();
    context.restore();
  }

  /** Strokes an icon's path, `size` cells across, centred on a point. */
  icon(path: string, x: number, y: number, size: number, color: ColorName): void {
    this.at(x - size / 2, y - size / 2, size / 24, () =>
      this.stroke(color, 2.6, 1, new Path2D(path)),
    );
  }

  /** Makes what `paint` draws glow. A blur is slow, so this is for sprites only. */
  glow(color: ColorName, cells: number, paint: () => void): void {
    this.context.shadowColor = this.palette[color];
    this.context.shadowBlur = cells * this.cellPixels;
    paint();
    this.context.shadowBlur = 0;
  }

  /** Copies an image pixel for pixel, its corner `inset` pixels up and left of a point. */
  copy(image: HTMLCanvasElement | ImageBitmap, { x, y }: Point, alpha = 1, inset = 0): void {
    const { context, cellPixels } = this;
    context.globalAlpha = alpha;
    context.drawImage(
      image,
      (Math.round(x * cellPixels) - inset) / cellPixels,
      (Math.round(y * cellPixels) - inset) / cellPixels,
      image.width / cellPixels,
      image.height / cellPixels,
    );
  }

  /**
   * Shows a picture in `box`. `paint` runs only the first time for each name, from the origin, and
   * may spill `margin` cells over the box. Every frame pays for each of a sprite's pixels.
   */
  sprite(name: string, box: Box, paint: (brush: Brush) => void, alpha = 1, margin = 1): void {
    const { cellPixels } = this;
    const inset = Math.ceil(margin * cellPixels);
    let image = this.#sprites.get(name);
    if (!image) {
      const pixels = (cells: number): number => Math.ceil(cells * cellPixels) + 2 * inset;
      const canvas = new OffscreenCanvas(pixels(box.width), pixels(box.height));
      const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
      context.translate(inset, inset);
      paint(new Brush(context, this.palette, cellPixels));
      // A bitmap cannot change, so the browser takes no snapshot of it at each use.
      image = canvas.transferToImageBitmap();
      this.#sprites.set(name, image);
    }
    this.copy(image, box, alpha, inset);
  }
}
