/** The grid's pointer, keys and gamepad. */
import { codeOf, hasModifier, hotkeyCode, isComposing, isPressingKey } from '../../devices/keys.js';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { arrowOf } from '../../devices/menus.js';
import { windowOf } from '../../devices/page.js';
import type { Point } from '../../game/core/geometry.js';
import type { EditorFormat } from './format.js';
import { attachGestures, pointIn } from './gridGestures.js';
import type { GridView } from './useGridView.js';

export interface GridActions {
  readonly format: EditorFormat;
  readonly view: GridView;
  readonly cursor: Point;
  /** A drag moves the view, and paints nothing. */
  readonly pans: boolean;
  /** Returns whether the cell is on the grid. */
  moveTo(cell: Point): boolean;
  /** One stroke has one `gesture`. `character` is given where it was typed, and is not the pen's. */
  onPaint(from: Point, to: Point, gesture?: object, character?: string): void;
  /** The stroke turned out to be a pinch or a scroll. */
  onCancel(gesture: object): void;
}

const STEPS: Partial<Record<string, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** Picks a tile by the typed character, or else by the key's position, for other layouts. */
function tileOf({ tools }: EditorFormat, event: KeyboardEvent): string | undefined {
  const byPosition = !event.shiftKey && /^(?:Key|Digit)(.)$/.exec(hotkeyCode(event))?.[1];
  const find = (typed: string): string | undefined =>
    tools.find(([character]) => character.toLowerCase() === typed.toLowerCase())?.[0];
  return find(event.key) ?? find(byPosition || '');
}

function attachStrokes(grid: HTMLElement, current: () => GridActions): Cleanup {
  let stroke: { pointerId: number; last: Point; hasPainted: boolean } | undefined;

  const cellOf = (event: PointerEvent): Point => current().view.cellAt(pointIn(grid, event));

  function paintTo(cell: Point): void {
    if (!stroke) return;
    const { onPaint, moveTo } = current();
    if (!stroke.hasPainted) onPaint(stroke.last, stroke.last, stroke);
    if (cell.x !== stroke.last.x || cell.y !== stroke.last.y) onPaint(stroke.last, cell, stroke);
    Object.assign(stroke, { last: cell, hasPainted: true });
    moveTo(cell);
  }

  function cancel(): void {
    if (stroke?.hasPainted) current().onCancel(stroke);
    stroke = undefined;
  }

  return combineCleanups(
    // The second finger of a pinch may land anywhere.
    listen(
      windowOf(grid),
      {
        pointerdown: ({ pointerType, isPrimary }) =>
          pointerType === 'touch' && !isPrimary && cancel(),
      },
      { capture: true },
    ),
    listen(grid, {
      pointerdown(event) {
        if (event.button !== 0 || !event.isPrimary) return;
        grid.setPointerCapture?.(event.pointerId);
        if (current().pans) return;
        stroke = { pointerId: event.pointerId, last: cellOf(event), hasPainted: false };
        // A finger paints once it moves on or lifts, since it may be starting a pinch or a scroll.
        if (event.pointerType !== 'touch') paintTo(stroke.last);
      },
      pointermove(event) {
        if (stroke?.pointerId !== event.pointerId) return;
        const cell = cellOf(event);
        if (cell.x !== stroke.last.x || cell.y !== stroke.last.y) paintTo(cell);
      },
      pointerup({ pointerId }) {
        if (stroke?.pointerId !== pointerId) return;
        paintTo(stroke.last);
        stroke = undefined;
        grid.focus({ preventScroll: true });
      },
      pointercancel: ({ pointerId }) => stroke?.pointerId === pointerId && cancel(),
      lostpointercapture({ pointerId }) {
        if (stroke?.pointerId === pointerId) stroke = undefined;
      },
      // Otherwise a stroke would drag a draggable ancestor on the host page.
      mousedown: (event) => event.button === 0 && event.preventDefault(),
    }),
  );
}

export function attachGridInput(grid: HTMLElement, current: () => GridActions): Cleanup {
  function move(step: Point): boolean {
    const { cursor, moveTo } = current();
    return moveTo({ x: cursor.x + step.x, y: cursor.y + step.y });
  }

  function paint(character?: string): void {
    const { cursor, onPaint } = current();
    onPaint(cursor, cursor, undefined, character);
  }

  return combineCleanups(
    attachStrokes(grid, current),
    attachGestures(grid, current),
    listen(grid, {
      keydown(event) {
        // Many layouts type # and @ with AltGr.
        const isShortcut = hasModifier(event) && !event.getModifierState('AltGraph');
        if (isShortcut || isComposing(event)) return;
        const code = codeOf(event);
        const [step, tile] = [STEPS[arrowOf(code) ?? ''], tileOf(current().format, event)];
        if (!step && !tile && !isPressingKey(code)) return;
        event.preventDefault();
        event.stopPropagation();
        if (step) move(step);
        else paint(tile);
      },
      // A gamepad press. One that leads off the grid moves the focus to the next button.
      'akp-menu'(event) {
        const step = STEPS[event.detail];
        if (!step) paint();
        if (!step || move(step)) event.preventDefault();
      },
    }),
  );
}
