import { useRef, useState } from 'react';
import type { Point } from '../../game/core/geometry.js';
import type { Rows } from './format.js';
import { holds, moveBy, rowsWith, select, type Selection } from './selection.js';

export type ChangeRows = (change: (rows: Rows) => Rows, gesture?: object) => void;

export interface Selecting {
  readonly selection: Selection | undefined;
  /** A drag selects, or moves what is selected. Without a `gesture`, as by keys, two presses mark two corners. */
  onStroke(from: Point, to: Point, gesture?: object): void;
  change(change: (selection: Selection) => Selection): void;
}

/** A selection lasts until the grid changes in any other way. */
export function useSelection(rows: Rows, floor: string, changeRows: ChangeRows): Selecting {
  const [latest, setSelection] = useState<Selection>();
  const drag = useRef<{ gesture?: object; start: Point; held?: Selection }>(undefined);
  const selection = latest && rowsWith(latest).join() === rows.join() ? latest : undefined;

  function show(next: Selection, gesture?: object): void {
    setSelection(next);
    changeRows(() => rowsWith(next), gesture);
  }

  return {
    selection,
    change: (change) => selection && show(change(selection)),
    onStroke(from, to, gesture) {
      const isNew = !drag.current || drag.current.gesture !== gesture;
      const held = gesture && selection && holds(selection, from) ? selection : undefined;
      const { start, held: moved } = (drag.current = isNew
        ? { gesture, start: from, held }
        : (drag.current as NonNullable<typeof drag.current>));
      if (moved) show(moveBy(moved, { x: to.x - start.x, y: to.y - start.y }), gesture);
      else setSelection(select(rows, start, to, floor));
      if (!gesture && !isNew) drag.current = undefined;
    },
  };
}
