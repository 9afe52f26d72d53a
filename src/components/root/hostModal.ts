/** Shares Escape and Tab with a host's modal around the game. */
import { focusedIn } from '../../devices/focus.js';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { controlsIn } from '../../devices/menus.js';
import { windowOf } from '../../devices/page.js';
import type { Shell } from '../../store/shell/shell.js';
import { isCovered } from '../../store/session/state.js';

const MODAL = 'dialog, [popover], [role=dialog], [role=alertdialog], [aria-modal=true]';

/** By the event's path, which holds even if the modal has just been taken down. */
export const isInModal = (event: Event): boolean =>
  event
    .composedPath()
    .some((node) => (node as Partial<Element>).matches?.(`:is(${MODAL}):not(.akp-screen)`));

/** Whether Tab from the focused element leads to another of the game's. */
function tabStaysInside(root: HTMLElement, isBackward: boolean): boolean {
  const focused = focusedIn(root);
  if (isBackward) return focused !== root;
  return controlsIn(root).some(
    (control) =>
      control.tabIndex >= 0 &&
      !!focused &&
      focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
}

export function cooperateWithModals({ store }: Shell, root: HTMLElement): Cleanup {
  let claimed: KeyboardEvent | undefined;

  /** A modal stays open for an Escape that is prevented. Some look as early as the document's capture. */
  function claimEscape(event: KeyboardEvent): void {
    const state = store.getState();
    const { status, sheet, question } = state;
    const hasUse = status === 'playing' || sheet || question || isCovered(state) || event.repeat;
    if (event.key !== 'Escape' || !hasUse || !focusedIn(root) || !isInModal(event)) return;
    event.preventDefault();
    claimed = event;
  }

  function keydown(event: KeyboardEvent): void {
    // To a focus trap all of a shadow root is one stop, and it would cut the way through it short.
    const isInnerTab =
      event.key === 'Tab' &&
      root.getRootNode() !== root.ownerDocument &&
      tabStaysInside(root, event.shiftKey);
    if (event === claimed || (isInnerTab && isInModal(event))) event.stopPropagation();
  }

  return combineCleanups(
    listen(windowOf(root), { keydown: claimEscape }, { capture: true }),
    listen(root, { keydown }),
  );
}
