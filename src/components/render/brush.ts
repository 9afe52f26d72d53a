import type { ColorName, Palette } from '../../devices/palette.js';
import type { Box } from '../../game/core/geometry.js';

export const TURN = 2 * Math.PI;

/** A colour of the theme, or one that no theme changes, as for eyes and teeth. */
type Paint = ColorName | `#${string}`;

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The dark of a pupil or an open mouth. */
export const INK = '#170b2e';

/** How an arena's cells and colours appear on a canvas. */
export interface Projection {
  readonly palette: Palette;
  readonly cellPixels: number;
  /** A quarter turn clockwise. */
  readonly isTurned?: boolean;
}

export interface SpriteOptions {
  readonly alpha?: number;
  /** How many cells it may spill over its box, 1 if left out. Each of its pixels costs when it moves. */
  readonly margin?: number;
  /** It stays upright, around its box's centre, in a turned arena. */
  readonly isUpright?: boolean;
}

export function drawFitted(
  context: Context,
  image: HTMLImageElement,
  x: number,
  y: number,
  size: number,
): void {
  // An SVG may have no size of its own.
  const aspect = image.naturalWidth / image.naturalHeight || 1;
  const [width, height] = [size * Math.min(1, aspect), size / Math.max(1, aspect)];
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, x - width / 2, y - height / 2, width, height);
}

/** Draws on a 2D canvas in cells and colour names. */
export class Brush {
  readonly palette: Palette;
  readonly isTurned: boolean;

  constructor(
    readonly context: Context,
    readonly projection: Projection,
  ) {
    this.palette = projection.palette;
    this.isTurned = !!projection.isTurned;
    context.lineCap = context.lineJoin = 'round';
    this.project();
  }

  /** Sets the context's units to cells. */
  project(): void {
    const { context } = this;
    const scale = this.projection.cellPixels;
    if (this.isTurned) context.setTransform(0, scale, -scale, 0, context.canvas.width, 0);
    else context.setTransform(scale, 0, 0, scale, 0, 0);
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

  /** Strokes an icon's path, `size` cells across, centred on a point. */
  icon(path: string, x: number, y: number, size: number, color: ColorName): void {
    this.at(x - size / 2, y - size / 2, size / 24, () =>
      this.stroke(color, 2.6, 1, new Path2D(path)),
    );
  }

  /** Draws a site's own image, whole and centred on a point, in a square `size` cells across. */
  image(image: HTMLImageElement, x: number, y: number, size: number): void {
    this.context.globalAlpha = 1;
    drawFitted(this.context, image, x, y, size);
  }

  /** Writes `size` cells high, centred on a point. An outline keeps it legible over a burst. */
  write(
    text: string,
    x: number,
    y: number,
    size: number,
    color: ColorName,
    isOutlined = false,
  ): void {
    const { context, palette } = this;
    // Drawn large and scaled down: browsers round or refuse a font about one pixel high.
    this.at(x, y, size / 20, () => {
      Object.assign(context, {
        font: `700 20px ${palette.font}`,
        textAlign: 'center',
        globalAlpha: 1,
      });
      Object.assign(context, {
        strokeStyle: palette.background,
        lineWidth: 6,
        fillStyle: palette[color],
      });
      if (isOutlined) context.strokeText(text, 0, 7);
      context.fillText(text, 0, 7);
    });
  }

  /** Makes what `paint` draws glow. A blur is slow, so this is for sprites only. */
  glow(color: ColorName, cells: number, paint: () => void): void {
    this.context.shadowColor = this.palette[color];
    this.context.shadowBlur = cells * this.projection.cellPixels;
    paint();
    this.context.shadowBlur = 0;
  }

  /** Draws at once what a layer would show as a sprite. */
  sprite(
    _name: string,
    box: Box,
    paint: (brush: Brush) => void,
    options: SpriteOptions = {},
  ): void {
    const image = paintSprite(this.projection, box, paint, options);
    const { cellPixels } = this.projection;
    const [width, height] = [image.width / cellPixels, image.height / cellPixels];
    this.context.globalAlpha = options.alpha ?? 1;
    this.context.drawImage(
      image,
      box.x + (box.width - width) / 2,
      box.y + (box.height - height) / 2,
      width,
      height,
    );
  }
}

/** Paints a sprite as it will lie on the canvas, with its box in the middle. */
export function paintSprite(
  projection: Projection,
  { width, height }: Box,
  paint: (brush: Brush) => void,
  { margin = 1, isUpright }: SpriteOptions,
): ImageBitmap {
  const { cellPixels } = projection;
  const isTurned = projection.isTurned && !isUpright;
  const [along, across] = [width, height].map((cells) =>
    Math.ceil((cells + 2 * margin) * cellPixels),
  ) as [number, number];
  const canvas = isTurned ? new OffscreenCanvas(across, along) : new OffscreenCanvas(along, across);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const brush = new Brush(context, { ...projection, isTurned });
  context.translate((along / cellPixels - width) / 2, (across / cellPixels - height) / 2);
  paint(brush);
  // A bitmap cannot change, so the browser takes no snapshot of it at each use.
  return canvas.transferToImageBitmap();
}
