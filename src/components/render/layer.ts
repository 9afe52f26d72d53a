import type { Palette } from '../../devices/palette.js';
import type { Box } from '../../game/core/geometry.js';
import { paintSprite, type Brush, type Projection, type SpriteOptions } from './brush.js';
import type { Item, Rect } from './displayList.js';

type Paint = (brush: Brush) => void;

/** What draws sprites: a layer in play, and a brush in a still picture. */
export type SpriteTarget = Pick<Layer, 'sprite' | 'isTurned' | 'palette'>;

/** Where a painter says what is where in a frame, back to front and in cells. It draws nothing itself. */
export class Layer {
  readonly isTurned: boolean;
  readonly palette: Palette;
  readonly #projection: Projection;
  readonly #width: number;
  readonly #sprites = new Map<string, ImageBitmap>();
  readonly #groups = new WeakMap<object, readonly Item[]>();
  #items: Item[] = [];
  #backdrop: { dependencies: readonly unknown[]; paint: Paint } | undefined;

  /** `width` is the canvas's. */
  constructor(projection: Projection, width: number) {
    this.isTurned = !!projection.isTurned;
    this.palette = projection.palette;
    this.#projection = projection;
    this.#width = width;
  }

  /** Sets what lies under all else. It is painted again only when a dependency changes. */
  backdrop(dependencies: readonly unknown[], paint: Paint): void {
    const known = this.#backdrop?.dependencies;
    if (!known || dependencies.some((value, at) => value !== known[at]))
      this.#backdrop = { dependencies, paint };
  }

  /** Shows a picture in `box`. `paint` draws it from the origin, and runs only once for each name. */
  sprite(name: string, box: Box, paint: Paint, options: SpriteOptions = {}): void {
    let image = this.#sprites.get(name);
    if (!image)
      this.#sprites.set(name, (image = paintSprite(this.#projection, box, paint, options)));
    const { cellPixels } = this.#projection;
    const [x, y] = [(box.x + box.width / 2) * cellPixels, (box.y + box.height / 2) * cellPixels];
    const { width, height } = image;
    // On whole pixels, where a plain copy is both sharper and quicker.
    const left = Math.round((this.isTurned ? this.#width - y : x) - width / 2);
    const top = Math.round((this.isTurned ? x : y) - height / 2);
    this.#items.push({
      left,
      top,
      right: left + width,
      bottom: top + height,
      image,
      alpha: options.alpha ?? 1,
      paint: null,
    });
  }

  /** Shows many things that seldom change. `list` says what they are, and runs once for each `source`. */
  group(source: object, list: () => void): void {
    const known = this.#groups.get(source);
    if (known) return void this.#items.push(...known);
    const start = this.#items.length;
    list();
    this.#groups.set(source, this.#items.slice(start));
  }

  /** Shows paths that change from frame to frame. They must keep within `box`. A sprite costs far less. */
  shape(box: Box, paint: Paint): void {
    const { left, top, right, bottom } = this.#pixelsAround(box);
    this.#items.push({ left, top, right, bottom, image: null, alpha: 1, paint });
  }

  /** With a pixel to spare for soft edges. */
  #pixelsAround({ x, y, width, height }: Box): Rect {
    const { cellPixels } = this.#projection;
    const [left, top] = [Math.floor(x * cellPixels) - 1, Math.floor(y * cellPixels) - 1];
    const right = Math.ceil((x + width) * cellPixels) + 1;
    const bottom = Math.ceil((y + height) * cellPixels) + 1;
    if (!this.isTurned) return { left, top, right, bottom };
    return { left: this.#width - bottom, top: left, right: this.#width - top, bottom: right };
  }

  /** Ends a frame, and returns what it shows. */
  flush(): { items: Item[]; paintBackdrop?: Paint } {
    const items = this.#items;
    this.#items = [];
    return { items, paintBackdrop: this.#backdrop?.paint };
  }
}
