/** Moves through a screen's controls with a gamepad, as Tab, the arrows and Enter would. */
import type { Direction } from './gamepad.js';
import { focusedIn } from './page.js';

const SCROLL_PIXELS = 70;
/** What a colour field steps through, since a pad cannot work the browser's picker. */
const COLOURS = ['#3df2dc', '#5cb8ff', '#c08bff', '#ff6b8b', '#ffa04d', '#ffd95e', '#6ee787'];

const controlsIn = (root: HTMLElement): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>('button, input:not([type=text])')].filter(
    (control) => control.offsetWidth > 0 && getComputedStyle(control).visibility === 'visible',
  );

function adjust(field: HTMLInputElement, way: number): void {
  if (field.type === 'range') field.stepUp(way);
  else field.value = COLOURS.at((COLOURS.indexOf(field.value) + way) % COLOURS.length) ?? '';
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Scrolls the screen on if `next` is not yet in view, so that text between controls gets read. */
function scrollsToward(scroller: Element | null, next: Element | undefined, way: number): boolean {
  if (!scroller) return false;
  const view = scroller.getBoundingClientRect();
  const box = scroller.contains(next ?? null) && next?.getBoundingClientRect();
  if (box && box.top >= view.top && box.bottom <= view.bottom) return false;
  const before = scroller.scrollTop;
  scroller.scrollBy({ top: way * SCROLL_PIXELS, behavior: 'instant' });
  return scroller.scrollTop !== before;
}

export function moveInMenu(root: HTMLElement, direction: Direction): void {
  const current = focusedIn(root);
  const way = direction === 'up' || direction === 'left' ? -1 : 1;
  const isSideways = direction === 'left' || direction === 'right';
  if (isSideways && current?.matches('[type=range], [type=color]')) {
    return adjust(current as HTMLInputElement, way);
  }

  const controls = controlsIn(root);
  const index = controls.indexOf(current as HTMLElement);
  const screen = current?.closest<HTMLElement>('.akp-screen') ?? root;
  const next = index < 0 ? controlsIn(screen)[0] : controls[index + way];
  const scroller = screen.querySelector('.akp-scroller');
  if (index < 0 || !scrollsToward(scroller, next, way)) next?.focus({ preventScroll: true });
}

/** Presses the focused button; from anywhere else, moves to the screen's first. */
export function pressInMenu(root: HTMLElement): void {
  const current = focusedIn(root);
  if (current?.matches('button')) current.click();
  else moveInMenu(root, current?.matches('[type=color]') ? 'right' : 'down');
}
