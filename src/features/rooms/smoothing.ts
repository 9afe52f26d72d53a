/** Hides a correction: what moved is drawn where it was, and glides to where it is. */
import type { Places } from './prediction.js';

/** The fraction of a shift that remains after each tick. A tenth is left after a quarter of a second. */
const KEPT = 0.86;
const NEGLIGIBLE = 0.002;

/** Subtracts the move from `before` to `after` from the shifts. */
export function absorb(shifts: Places, before: Places, after: Places, longest: number): Places {
  const next = new Map<string, [number, number]>();
  for (const [name, [x, y]] of after) {
    const [oldX, oldY] = before.get(name) ?? [x, y];
    const [shiftX, shiftY] = shifts.get(name) ?? [0, 0];
    const shift: [number, number] = [shiftX + oldX - x, shiftY + oldY - y];
    const length = Math.hypot(...shift);
    if (length > NEGLIGIBLE && length <= longest) next.set(name, shift);
  }
  return next;
}

export const fade = (shifts: Places): Places =>
  new Map([...shifts].map(([name, [x, y]]) => [name, [x * KEPT, y * KEPT]]));
