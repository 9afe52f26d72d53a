/** What a frame shows, in the canvas's pixels, and how that differs from the frame before. */
import type { Brush } from './brush.js';

/** Whole pixels. `right` and `bottom` are just outside it. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A sprite, or else a shape. One type with every field, which keeps the loops over them quick. */
export interface Item extends Rect {
  readonly image: ImageBitmap | null;
  readonly alpha: number;
  /** A shape's paths, inside its rectangle. They are taken to change in every frame. */
  readonly paint: ((brush: Brush) => void) | null;
}

export const intersects = (a: Rect, b: Rect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Starting on a rectangle costs about as much as repainting this many pixels. */
const SETUP_PIXELS = 8000;

/** Adds a rectangle to a list of disjoint ones, joining it with any that it meets or is near. */
function addRect(rects: Rect[], { left, top, right, bottom }: Rect): void {
  for (let index = rects.length - 1; index >= 0; index--) {
    const other = rects[index] as Rect;
    const width = Math.max(right, other.right) - Math.min(left, other.left);
    const height = Math.max(bottom, other.bottom) - Math.min(top, other.top);
    const apart =
      (right - left) * (bottom - top) + (other.right - other.left) * (other.bottom - other.top);
    const meets =
      left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    if (!meets && width * height > apart + SETUP_PIXELS) continue;
    left = Math.min(left, other.left);
    top = Math.min(top, other.top);
    right = left + width;
    bottom = top + height;
    rects[index] = rects.at(-1) as Rect;
    rects.pop();
    // It has grown, and may now meet one that was passed.
    index = rects.length;
  }
  rects.push({ left, top, right, bottom });
}

function indexOfSprite(
  items: readonly Item[],
  { image, left, top, alpha }: Item,
  from: number,
): number {
  for (let index = from; index < items.length; index++) {
    const item = items[index] as Item;
    if (item.image === image && item.left === left && item.top === top && item.alpha === alpha)
      return index;
  }
  return -1;
}

/** Disjoint rectangles that cover all that has come, gone, moved or changed its place in the order. */
export function dirtyRects(before: readonly Item[], after: readonly Item[]): Rect[] {
  const rects: Rect[] = [];
  let next = 0;
  for (const item of after) {
    const match = item.image ? indexOfSprite(before, item, next) : -1;
    if (match < 0) {
      addRect(rects, item);
      continue;
    }
    while (next < match) addRect(rects, before[next++] as Item);
    next++;
  }
  while (next < before.length) addRect(rects, before[next++] as Item);
  return rects;
}
