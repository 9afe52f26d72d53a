import { focusedIn } from '../../devices/focus.js';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { isOwnSurface, isTextField } from '../../devices/page.js';
import { isShallowEqual } from '../../store/isShallowEqual.js';
import type { GameShellState } from '../../store/session/state.js';
import type { Shell } from '../../store/shell/shell.js';
import type { ShellState } from '../../store/shell/state.js';
import type { Status } from '../../store/types.js';

/** The focus would start a game before their own click had acted. */
const TAKES_FOCUS_ITSELF = '.akp-icon-button, .akp-hints button';
const ACTS_ON_CLICK = 'a, label, input, select, summary, button:not([type=button])';

/** Anything in a dialog, and any button that has just begun play: a site's own often goes then. */
function mayGoWithScreen(focused: Element | null, status: Status): boolean {
  if (!focused || focused.matches('.akp-root')) return false;
  if (focused.closest('.akp-screen, [slot]')) return true;
  return (
    status === 'playing' && !isTextField(focused) && !focused.closest('.akp-toolbar, .akp-options')
  );
}

/** What may lie over the game, or take the place of its screens. */
function coversOf(state: ShellState): unknown[] {
  const { sheet, question, error, loading, takeover, game, run, offer, status } =
    state as Partial<GameShellState>;
  const isTitleWithOffer = status === 'ready' && !sheet && !!offer;
  return [
    sheet,
    question,
    !error,
    !loading,
    !loading?.failure,
    takeover,
    game,
    run?.mode,
    isTitleWithOffer,
  ];
}

/** Gives the game the focus when it is clicked, and keeps it there as screens come and go. */
export function keepFocus({ store, focus }: Shell, root: HTMLElement): Cleanup {
  return combineCleanups(
    listen(root, {
      mousedown(event) {
        if (!(event.target as Element).matches('.akp-stage, .akp-stage *')) return;
        // Steering with the button down must not drag a host's card or link.
        event.preventDefault();
        focus();
      },
      click(event) {
        const target = event.target as Element;
        // A host's label or link around the game would act on the click too.
        if (isOwnSurface(root, target, ACTS_ON_CLICK)) event.preventDefault();
        // iOS moves the focus on a tap only where it sees a listener for one.
        if (!focusedIn(root) && !target.closest(TAKES_FOCUS_ITSELF)) focus();
      },
    }),
    store.subscribe((state, before) => {
      // An element that is about to go, or to be covered, would drop the focus on the page's body.
      const closes =
        state.status !== before.status && mayGoWithScreen(focusedIn(root), state.status);
      const covers = !isShallowEqual(coversOf(state), coversOf(before));
      if (closes || (covers && focusedIn(root))) focus();
    }),
  );
}
