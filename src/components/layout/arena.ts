/** The geometry of an arena in a box. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `fixed` keeps its proportions, `turns` may also turn a quarter, `upright` always does, and `fluid` takes any. */
export type ArenaShape = 'fixed' | 'turns' | 'upright' | 'fluid';

/** A turn must make the arena this much larger to be worth it. */
const TURN_GAIN = 1.2;

/** How many times `content` can be enlarged, and still fit in `room`. */
export const scaleToFit = (content: Size, room: Size): number =>
  Math.min(room.width / content.width, room.height / content.height);

/** The largest arena that a box with no panels could hold. */
export function largestArena(
  shape: ArenaShape,
  cells: Size,
  box: Size,
): Size & { isTurned: boolean } {
  if (shape === 'fluid') return { ...box, isTurned: false };
  const turned = { width: cells.height, height: cells.width };
  const isTurned =
    shape === 'upright' ||
    (shape === 'turns' && scaleToFit(turned, box) >= TURN_GAIN * scaleToFit(cells, box));
  const shown = isTurned ? turned : cells;
  const scale = scaleToFit(shown, box);
  return { width: shown.width * scale, height: shown.height * scale, isTurned };
}

/** The height that our snippets reserve. It suits every game, on a phone either way up and on a desktop. */
export const SNIPPET_HEIGHT = 'min(560px, 90svh)';
