import { releaseAll, type Inputs } from './inputs.js';
import { actionOf, isHotkey, type Hotkey, type KeyMap } from './keys.js';
import { listen, combineCleanups, type Cleanup } from './listen.js';

export interface KeyboardTarget {
  keys(): KeyMap;
  isPlaying(): boolean;
  /** A hotkey's handler, if it does anything at the moment. */
  hotkey(name: Hotkey): (() => void) | undefined;
  /** The same for a key that is bound to no action. */
  shortcut?(code: string): (() => void) | undefined;
}

const SCROLLING_KEYS = /^(Arrow|Space$)/;
const PRESSING_KEYS = /^(Space|(Numpad)?Enter)$/;

const TYPING_FIELDS =
  'textarea, select, input:not([type=checkbox], [type=button], [type=color], [type=range])';
const PRESSABLE = 'button, a, input, summary';

/** Whether the element that has the focus needs this key for itself. */
function isHandledByTarget(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  return (
    target.isContentEditable ||
    target.matches(TYPING_FIELDS) ||
    (PRESSING_KEYS.test(event.code) && target.matches(PRESSABLE))
  );
}

/** Listens on the game's own element, so keys typed elsewhere never reach it. */
export function attachKeyboard(root: HTMLElement, inputs: Inputs, target: KeyboardTarget): Cleanup {
  const { held } = inputs;

  /** Returns whether the key is the game's. */
  function press(event: KeyboardEvent): boolean {
    const { code, repeat } = event;
    const action = actionOf(target.keys(), event);

    if (action && !isHotkey(action)) {
      // A key still held as play stops must not start scrolling the page.
      if (!target.isPlaying()) return repeat && held.has(code);
      if (!held.has(code)) inputs.tapped.push(action);
      held.set(code, action);
      return true;
    }

    const run = action && isHotkey(action) ? target.hotkey(action) : target.shortcut?.(code);
    if (!repeat) run?.();
    // Escape also belongs to the browser, and to a host's dialog around the game.
    return run ? code !== 'Escape' : target.isPlaying() && SCROLLING_KEYS.test(code);
  }

  function release({ code, key, shiftKey }: KeyboardEvent): void {
    held.delete(code);
    // With both Shifts down, Windows sends one keyup for the two.
    if (!shiftKey) ['ShiftLeft', 'ShiftRight'].forEach((shift) => held.delete(shift));
    // macOS sends no keyup for keys let go while Command is down.
    if (key === 'Meta') held.clear();
    if (held.size === 0) stopAwaitingRelease();
  }

  // Only while a key is down, and ahead of any host's listener that could swallow the keyup.
  const view = root.ownerDocument.defaultView;
  const awaitRelease = (): void => view?.addEventListener('keyup', release, true);
  const stopAwaitingRelease = (): void => view?.removeEventListener('keyup', release, true);

  return combineCleanups(
    listen(root, {
      keydown(event) {
        if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
        if (event.key === 'Tab' || isHandledByTarget(event)) return;
        if (!press(event)) return;
        if (held.size > 0) awaitRelease();
        event.preventDefault();
        event.stopPropagation();
      },
      focusout({ relatedTarget }) {
        if (!root.contains(relatedTarget as Node | null)) releaseAll(inputs);
      },
    }),
    stopAwaitingRelease,
  );
}
