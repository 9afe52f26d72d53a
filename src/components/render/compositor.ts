import { isOpaque } from '../../devices/palette.js';
import { Brush, type Projection } from './brush.js';
import { dirtyRects, intersects, type Item, type Rect } from './displayList.js';

type Paint = (brush: Brush) => void;

/** Keeps a canvas showing a display list, and repaints only what differs from the last. */
export class Compositor {
  readonly #context: CanvasRenderingContext2D;
  readonly #brush: Brush;
  readonly #whole: Rect;
  readonly #isOpaque: boolean;
  #backdrop: { image: ImageBitmap; paint: Paint | undefined } | undefined;
  #shown: readonly Item[] | undefined;

  constructor(canvas: HTMLCanvasElement, projection: Projection) {
    // The browser need not blend an opaque canvas with the page.
    this.#isOpaque = isOpaque(projection.palette.background);
    this.#context = canvas.getContext('2d', { alpha: !this.#isOpaque }) as CanvasRenderingContext2D;
    this.#context.imageSmoothingEnabled = false;
    this.#brush = new Brush(this.#context, projection);
    this.#context.resetTransform();
    this.#whole = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
  }

  /** Makes the next frame a full repaint. */
  invalidate(): void {
    this.#shown = undefined;
  }

  show(items: readonly Item[], paintBackdrop: Paint | undefined): void {
    const backdrop = this.#backdropFor(paintBackdrop);
    const rects = this.#shown ? dirtyRects(this.#shown, items) : [this.#whole];
    this.#shown = items;
    for (const rect of rects) this.#repaint(rect, backdrop, items);
  }

  /** Whole images under a clip. To draw part of an image, Chromium would first copy that part. */
  #repaint(rect: Rect, backdrop: ImageBitmap, items: readonly Item[]): void {
    const context = this.#context;
    const [width, height] = [rect.right - rect.left, rect.bottom - rect.top];
    context.save();
    context.beginPath();
    context.rect(rect.left, rect.top, width, height);
    context.clip();
    if (!this.#isOpaque) context.clearRect(rect.left, rect.top, width, height);
    context.drawImage(backdrop, 0, 0);
    let alpha = 1;
    for (const item of items) {
      if (!intersects(item, rect)) continue;
      if (item.image) {
        if (item.alpha !== alpha) context.globalAlpha = alpha = item.alpha;
        context.drawImage(item.image, item.left, item.top);
      } else {
        this.#brush.project();
        item.paint?.(this.#brush);
        context.resetTransform();
        alpha = NaN;
      }
    }
    context.restore();
  }

  #backdropFor(paint: Paint | undefined): ImageBitmap {
    if (this.#backdrop && this.#backdrop.paint === paint) return this.#backdrop.image;
    const canvas = new OffscreenCanvas(this.#whole.right, this.#whole.bottom);
    const context = canvas.getContext('2d', {
      alpha: !this.#isOpaque,
    }) as OffscreenCanvasRenderingContext2D;
    const { projection } = this.#brush;
    // A see-through background is the page's to paint. Twice over, it would be darker.
    if (this.#isOpaque) {
      context.fillStyle = projection.palette.background;
      context.fillRect(0, 0, canvas.width, canvas.height);
    }
    paint?.(new Brush(context, projection));
    this.#backdrop = { image: canvas.transferToImageBitmap(), paint };
    this.invalidate();
    return this.#backdrop.image;
  }
}
