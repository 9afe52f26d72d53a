/** Connects the editor to the page and the devices, as a game is, and adds its own shortcuts. */
import { hotkeyCode } from '../../devices/keys.js';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { isTextField } from '../../devices/page.js';
import type { Shell } from '../../store/shell/shell.js';
import { attachToPage } from '../../components/root/attachToPage.js';
import type { Draft } from './draft.js';

export interface EditorActions {
  readonly draft: Draft;
  /** Tries the level, if it can be played. */
  play(): void;
}

export function attachEditor(
  shell: Shell,
  root: HTMLElement,
  current: () => EditorActions,
): Cleanup {
  const { store } = shell;

  function undoKeys(event: KeyboardEvent): void {
    // Windows reports AltGr as Ctrl and Alt.
    const code = (event.ctrlKey || event.metaKey) && !event.altKey && hotkeyCode(event);
    if (code !== 'KeyZ' && code !== 'KeyY') return;
    if (store.getState().question || isTextField(event.target as Element)) return;
    event.preventDefault();
    event.stopPropagation();
    current().draft[code === 'KeyY' || event.shiftKey ? 'redo' : 'undo']();
  }

  /** The editor may be taller than the window, and a gamepad cannot scroll the page. */
  function revealFocus({ target }: FocusEvent): void {
    if (store.getState().device === 'gamepad' && target !== root)
      (target as Element).scrollIntoView({ block: 'nearest' });
  }

  return combineCleanups(
    attachToPage(shell, root, {
      start: () => store.getState().question || current().play(),
      hotkey: () => undefined,
      otherKey: () => undefined,
    }),
    listen(root, { keydown: undoKeys, focusin: revealFocus }),
  );
}
