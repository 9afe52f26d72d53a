export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, by its top left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export type Axis = 'x' | 'y';

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** `Math.hypot` differs between engines; `Math.sqrt` does not. */
export const magnitude = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** The other leg of a right triangle whose hypotenuse is 1: the cosine, from a sine. */
export const otherLeg = (leg: number): number => Math.sqrt(1 - leg * leg);

export const centreOf = (box: Box): Point => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
});

export const squareAround = ({ x, y }: Point, side: number): Box => ({
  x: x - side / 2,
  y: y - side / 2,
  width: side,
  height: side,
});

/** Whether two boxes are closer than `gap`. Boxes that only touch do not overlap. */
export const overlaps = (a: Box, b: Box, gap = 0): boolean =>
  a.x < b.x + b.width + gap &&
  b.x < a.x + a.width + gap &&
  a.y < b.y + b.height + gap &&
  b.y < a.y + a.height + gap;

/** Where a point that set out for `value` is, having bounced between `min` and `max`. */
export function fold(value: number, min: number, max: number): number {
  const span = max - min;
  const along = Math.abs(value - min) % (2 * span);
  return min + (along > span ? 2 * span - along : along);
}

/** Rounding can leave a mover this far past a face that it has only just reached. */
const SLACK = 1e-9;

/**
 * When a moving box first meets a still one, and along which axis; null if it never does.
 * Neither of `vx` and `vy` may be 0. A dead-on corner counts as a meeting along x.
 */
export function sweep(
  mover: Box,
  vx: number,
  vy: number,
  box: Box,
): { time: number; axis: Axis } | null {
  const toLeft = (box.x - mover.x - mover.width) / vx;
  const toRight = (box.x + box.width - mover.x) / vx;
  const toTop = (box.y - mover.y - mover.height) / vy;
  const toBottom = (box.y + box.height - mover.y) / vy;
  const entryX = Math.min(toLeft, toRight);
  const entryY = Math.min(toTop, toBottom);
  const entry = Math.max(entryX, entryY);
  const exit = Math.min(Math.max(toLeft, toRight), Math.max(toTop, toBottom));
  if (entry < -SLACK || entry > exit || exit <= SLACK) return null;
  return { time: Math.max(0, entry), axis: entryX >= entryY ? 'x' : 'y' };
}
