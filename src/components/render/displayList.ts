/** What a frame shows, in the canvas's pixels, and how that differs from the frame before. */
import type { Brush } from './brush.js';

/** Whole pixels. `right` and `bottom` are just outside it. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface SpriteItem extends Rect {
  readonly image: ImageBitmap;
  readonly alpha: number;
}

/** Paths inside a rectangle. They are taken to change in every frame. */
export interface ShapeItem extends Rect {
  readonly image?: undefined;
  paint(brush: Brush): void;
}

export type Item = SpriteItem | ShapeItem;

export const intersects = (a: Rect, b: Rect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const intersection = (a: Rect, b: Rect): Rect => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

const union = (a: Rect, b: Rect): Rect => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** Adds a rectangle to a list of disjoint ones, joining it with any that it meets. */
function addRect(rects: Rect[], added: Rect): void {
  let rect = added;
  for (let index = rects.length - 1; index >= 0; index--) {
    const other = rects[index] as Rect;
    if (!intersects(rect, other)) continue;
    rect = union(rect, other);
    rects.splice(index, 1);
    // It has grown, and may now meet one that was passed.
    index = rects.length;
  }
  rects.push(rect);
}

function indexOfSprite(
  items: readonly Item[],
  { image, left, top, alpha }: SpriteItem,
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
