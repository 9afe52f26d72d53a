/** Zooms and pans the grid: by two fingers, by the wheel, or by a drag with the tool for it. */
import { listen, type Cleanup } from '../../devices/listen.js';
import { magnitude, type Point } from '../../game/core/geometry.js';
import type { GridView } from './useGridView.js';

/** The wheel's pixels for each doubling. */
const WHEEL_PIXELS = 300;

/** As shares of the grid's box. */
export function pointIn(grid: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

export function attachGestures(
  grid: HTMLElement,
  current: () => { view: GridView; pans: boolean },
): Cleanup {
  const pointers = new Map<number, Point>();
  const release = ({ pointerId }: PointerEvent): void => void pointers.delete(pointerId);

  function grip(): { centre: Point; spread: number } {
    const [a = { x: 0, y: 0 }, b = a] = pointers.values();
    return {
      centre: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
      spread: magnitude(a.x - b.x, a.y - b.y) || 1,
    };
  }

  return listen(
    grid,
    {
      pointerdown: (event) => void pointers.set(event.pointerId, pointIn(grid, event)),
      pointermove(event) {
        if (!pointers.has(event.pointerId)) return;
        const before = grip();
        pointers.set(event.pointerId, pointIn(grid, event));
        const [{ centre, spread }, { view, pans }] = [grip(), current()];
        if (pans || pointers.size > 1)
          view.look(spread / before.spread, before.centre, {
            x: centre.x - before.centre.x,
            y: centre.y - before.centre.y,
          });
      },
      pointerup: release,
      pointercancel: release,
      // A touchpad's pinch comes as the wheel with Ctrl. The page keeps the plain wheel until the grid is zoomed.
      wheel(event) {
        const { view } = current();
        if (!event.ctrlKey && view.zoom === 1) return;
        event.preventDefault();
        const shift = { x: -event.deltaX / grid.clientWidth, y: -event.deltaY / grid.clientHeight };
        if (event.ctrlKey) view.look(2 ** (-event.deltaY / WHEEL_PIXELS), pointIn(grid, event));
        else view.look(1, undefined, shift);
      },
    },
    { passive: false },
  );
}
