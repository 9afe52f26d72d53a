/** Moves through a screen's controls by direction, for a gamepad or the arrow keys. */
import { clamp } from '../game/core/geometry.js';
import { focusedIn } from './focus.js';
import type { Direction } from './keys.js';

const SCROLL_PIXELS = 70;
const RING_PIXELS = 4;
/** What a colour field steps through, since a pad cannot work the browser's picker. */
const COLORS = ['#3df2dc', '#5cb8ff', '#c08bff', '#ff6b8b', '#ffa04d', '#ffd95e', '#6ee787'];

const stepOf = (direction: Direction): number =>
  direction === 'up' || direction === 'left' ? -1 : 1;

export const controlsIn = (root: HTMLElement): HTMLElement[] =>
  [
    ...root.querySelectorAll<HTMLElement>(
      'button:enabled, input:enabled:not([type=text]), .akp-grid',
    ),
  ].filter(
    (control) =>
      control.offsetWidth > 0 &&
      getComputedStyle(control).visibility === 'visible' &&
      !control.closest('[inert]'),
  );

/** Lets a control with moves of its own, such as the editor's grid, take a press. Returns whether it did. */
const isTakenBy = (control: Element | null, detail: Direction | 'confirm'): boolean =>
  control?.dispatchEvent(new CustomEvent('akp-menu', { detail, cancelable: true })) === false;

/** A slider with many steps says in `data-stride` how many one press takes. */
function adjust(field: HTMLInputElement, way: number): void {
  if (field.type === 'range') field.stepUp(way * Number(field.dataset.stride ?? 1));
  else field.value = COLORS.at((COLORS.indexOf(field.value) + way) % COLORS.length) ?? '';
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** How far a scroller must go to show a control whole, with its focus ring. */
function distanceTo(control: Element, scroller: Element): number {
  const view = scroller.getBoundingClientRect();
  const { top, bottom } = control.getBoundingClientRect();
  return (
    Math.min(0, top - RING_PIXELS - view.top) || Math.max(0, bottom + RING_PIXELS - view.bottom)
  );
}

/** Scrolls one step of `distance`. Returns whether it moved and has further to go. */
function scrollOn(scroller: Element, distance: number): boolean {
  const before = scroller.scrollTop;
  const top = clamp(distance, -SCROLL_PIXELS, SCROLL_PIXELS);
  scroller.scrollBy({ top, behavior: 'instant' });
  return top !== distance && scroller.scrollTop !== before;
}

export function moveInMenu(root: HTMLElement, direction: Direction): void {
  const current = focusedIn(root);
  if (isTakenBy(current, direction)) return;
  const way = stepOf(direction);
  const isSideways = direction === 'left' || direction === 'right';
  if (isSideways && current?.matches('[type=range], [type=color]')) {
    return adjust(current as HTMLInputElement, way);
  }

  const controls = controlsIn(root);
  const index = controls.indexOf(current as HTMLElement);
  const screen = current?.closest<HTMLElement>('.akp-screen') ?? root;
  const next = index < 0 ? controlsIn(screen)[0] : controls[index + way];
  const scroller = screen.querySelector('.akp-scroller');
  // In steps, and to the end before the focus leaves, so that the text between controls gets read.
  if (next && scroller?.contains(next)) {
    if (scrollOn(scroller, distanceTo(next, scroller))) return;
  } else if (scroller && (!next || scroller.contains(current))) {
    if (scrollOn(scroller, way * Infinity)) return;
  }
  next?.focus({ preventScroll: true });
}

/** Presses the focused button; from anywhere else, moves to the screen's first. */
export function pressInMenu(root: HTMLElement): void {
  const current = focusedIn(root);
  if (isTakenBy(current, 'confirm')) return;
  if (current?.matches('button')) current.click();
  else moveInMenu(root, current?.matches('[type=color]') ? 'right' : 'down');
}

/** Moves along one group of controls, and round from its end to its start. */
export function moveInGroup(group: HTMLElement, direction: Direction): void {
  const controls = controlsIn(group);
  const index = controls.indexOf(focusedIn(group) as HTMLElement);
  const way = stepOf(direction);
  controls.at(index < 0 ? 0 : (index + way) % controls.length)?.focus();
}

/** The direction of an arrow key, by its code. */
export const arrowOf = (code: string): Direction | undefined =>
  /^Arrow(.+)/.exec(code)?.[1]?.toLowerCase() as Direction | undefined;
