/** Which part of the grid is on show, and where its cursor is. */
import { useState } from 'react';
import { clamp, type Point } from '../../game/core/geometry.js';

/** At the most zoom, about this many cells fit across. */
const FEWEST_CELLS = 6;
const MIDDLE = { x: 0.5, y: 0.5 };

/** `x` and `y` are the top left corner on show, as shares of the grid. */
interface Lens extends Point {
  readonly zoom: number;
}

export interface GridView extends Lens {
  readonly cursor: Point;
  readonly maxZoom: number;
  /** The cell at a point of the box. Points and shifts are shares of the box. */
  cellAt(point: Point): Point;
  /** Moves the cursor as near as it can, keeps it on show, and returns where it is. */
  moveTo(cell: Point): Point;
  /** Zooms around a point, and then drags the grid by `shift`. */
  look(factor: number, around?: Point, shift?: Point): void;
}

export function useGridView(columns: number, rows: number): GridView {
  const [wanted, setCursor] = useState<Point>({ x: 1, y: 1 });
  const [chosen, setLens] = useState<Lens>({ x: 0, y: 0, zoom: 1 });
  const maxZoom = Math.max(2, columns / FEWEST_CELLS, rows / FEWEST_CELLS);
  const inside = ({ x, y }: Point): Point => ({
    x: clamp(x, 0, columns - 1),
    y: clamp(y, 0, rows - 1),
  });

  function within({ x, y, zoom: given }: Lens): Lens {
    const zoom = clamp(given, 1, maxZoom);
    return { zoom, x: clamp(x, 0, 1 - 1 / zoom), y: clamp(y, 0, 1 - 1 / zoom) };
  }
  const lens = within(chosen);

  return {
    ...{ ...lens, maxZoom, cursor: inside(wanted) },
    cellAt: ({ x, y }) =>
      inside({
        x: Math.floor((lens.x + clamp(x, 0, 1) / lens.zoom) * columns),
        y: Math.floor((lens.y + clamp(y, 0, 1) / lens.zoom) * rows),
      }),
    moveTo(cell) {
      const next = inside(cell);
      setCursor(next);
      // A cell that is partly on show stays where it is, or the grid would slide under a stroke.
      const follow = (start: number, at: number, count: number, zoom: number): number =>
        (at + 1) / count > start && at / count <= start + 1 / zoom
          ? start
          : (at + 0.5) / count - 0.5 / zoom;
      setLens(({ x, y, zoom }) =>
        within({ zoom, x: follow(x, next.x, columns, zoom), y: follow(y, next.y, rows, zoom) }),
      );
      return next;
    },
    look: (factor, around = MIDDLE, shift = { x: 0, y: 0 }) =>
      setLens((old) => {
        const zoom = clamp(old.zoom * factor, 1, maxZoom);
        const start = (axis: 'x' | 'y'): number =>
          old[axis] + around[axis] / old.zoom - (around[axis] + shift[axis]) / zoom;
        return within({ zoom, x: start('x'), y: start('y') });
      }),
  };
}
