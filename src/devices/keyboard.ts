import { releaseAll, type Inputs } from './inputs.js';
import {
  codeOf,
  hasModifier,
  hotkeyOf,
  isComposing,
  isPressingKey,
  movementOf,
  type Hotkey,
  type KeyMap,
} from './keys.js';
import { listen, combineCleanups, type Cleanup } from './listen.js';
import { isTextField } from './page.js';

/** A key that is no hotkey, and that did not steer. */
export interface KeyPress {
  readonly code: string;
  /** In play it would have steered. */
  readonly isMovement: boolean;
  readonly target: HTMLElement;
}

export interface KeyboardTarget {
  keys(): KeyMap;
  isPlaying(): boolean;
  /** A hotkey's handler, if it does anything at the moment. */
  hotkey(name: Hotkey, event: KeyboardEvent): (() => void) | undefined;
  /** The same for any other key. */
  otherKey(press: KeyPress): (() => void) | undefined;
}

const SCROLLING_KEYS = /^(Arrow|Space$)/;
const PRESSABLE = 'button, a, input, summary';

/** Listens on the game's own element, so keys typed elsewhere never reach it. */
export function attachKeyboard(
  root: HTMLElement,
  inputs: Inputs,
  handlers: KeyboardTarget,
): Cleanup {
  const { held } = inputs;

  /** Returns whether the key is the game's. */
  function press(event: KeyboardEvent, target: HTMLElement): boolean {
    const { repeat } = event;
    const code = codeOf(event);
    const movement = movementOf(handlers.keys(), event);
    const steers = !!movement && handlers.isPlaying();

    if (isPressingKey(code) && target.matches(PRESSABLE)) {
      const isOurs = !!target.closest('.akp-part');
      // A held Enter would press each screen's first button in turn.
      if (!isOurs || !steers) return isOurs && repeat;
      // In play, game keys steer even if a stray Tab has moved the focus to a button.
      root.focus({ preventScroll: true });
    }
    if (steers) {
      if (!held.has(event.code)) inputs.tapped.push(movement);
      held.set(event.code, movement);
      return true;
    }
    // A key still held as play stops must not start scrolling the page.
    if (repeat && held.has(event.code)) return true;

    const hotkey = hotkeyOf(handlers.keys(), event);
    const run =
      (hotkey && handlers.hotkey(hotkey, event)) ??
      handlers.otherKey({ code, isMovement: !!movement, target });
    if (!repeat) run?.();
    // Escape also belongs to the browser.
    return run ? code !== 'Escape' : handlers.isPlaying() && SCROLLING_KEYS.test(code);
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
        const target = event.composedPath()[0] as HTMLElement;
        if (hasModifier(event) || isComposing(event) || event.key === 'Tab') return;
        if (isTextField(target) || !press(event, target)) return;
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
