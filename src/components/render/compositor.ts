import { isOpaque } from '../../devices/palette.js';
import { Brush, type Projection } from './brush.js';
import { dirtyRects, intersection, intersects, type Item, type Rect } from './displayList.js';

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
    // The browser need not blend an opaque canvas with the page, which saves a third of its work.
    this.#isOpaque = isOpaque(projection.palette.background);
    this.#context = canvas.getContext('2d', { alpha: !this.#isOpaque }) as CanvasRenderingContext2D;
    this.#context.imageSmoothingEnabled = false;
    this.#brush = new Brush(this.#context, projection);
    this.#whole = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
  }

  /** Makes the next frame a full repaint. */
  invalidate(): void {
    this.#shown = undefined;
  }

  show(items: readonly Item[], paintBackdrop: Paint | undefined): void {
    const backdrop = this.#backdropFor(paintBackdrop);
    const whole = this.#whole;
    const rects = (this.#shown ? dirtyRects(this.#shown, items) : [whole])
      .filter((rect) => intersects(rect, whole))
      .map((rect) => intersection(rect, whole));
    this.#shown = items;

    const context = this.#context;
    let isInCells = true;
    const copy = (
      image: ImageBitmap,
      place: Rect,
      { left, top, right, bottom }: Rect,
      alpha: number,
    ): void => {
      if (isInCells) context.resetTransform();
      isInCells = false;
      const [width, height] = [right - left, bottom - top];
      context.globalAlpha = alpha;
      if (image === backdrop && !this.#isOpaque) context.clearRect(left, top, width, height);
      context.drawImage(
        image,
        left - place.left,
        top - place.top,
        width,
        height,
        left,
        top,
        width,
        height,
      );
    };

    for (const rect of rects) copy(backdrop, whole, rect, 1);
    for (const item of items) {
      if (item.image) {
        for (const rect of rects) {
          if (intersects(item, rect)) copy(item.image, item, intersection(item, rect), item.alpha);
        }
      } else {
        // All of a shape is dirty, so it needs no clip.
        if (!isInCells) this.#brush.project();
        isInCells = true;
        item.paint(this.#brush);
      }
    }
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
