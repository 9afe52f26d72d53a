import { isPressingKey } from '../../devices/keys.js';
import { arrowOf, moveInMenu } from '../../devices/menus.js';
import type { Shell } from '../../store/shell/shell.js';
import { shellHotkey, type InputHandlers } from './hotkeys.js';

const ignore = (): void => {};

/** While a question is open, keys and gamepads work it and nothing under it. */
export function withQuestionKeys(
  shell: Shell,
  root: HTMLElement,
  handlers: InputHandlers,
): InputHandlers {
  const isAsking = (): boolean => !!shell.store.getState().question;
  const cancel = (): void => shell.ask(null);
  return {
    ...handlers,
    back: () => (isAsking() ? cancel : handlers.back?.()),
    hotkey(name, event) {
      if (!isAsking()) return handlers.hotkey(name, event);
      return name === 'pause' ? cancel : shellHotkey(shell, name);
    },
    otherKey(press) {
      if (!isAsking()) return handlers.otherKey(press);
      const arrow = arrowOf(press.code);
      if (arrow) return () => moveInMenu(root, arrow);
      // Space would scroll the page.
      return isPressingKey(press.code) ? ignore : undefined;
    },
  };
}
