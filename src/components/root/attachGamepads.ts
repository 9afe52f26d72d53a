import { readPads, watchPads, type PadButton } from '../../devices/gamepad.js';
import { isDirection } from '../../devices/keys.js';
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { moveInMenu, pressInMenu } from '../../devices/menus.js';
import { windowOf } from '../../devices/page.js';
import { toggleMute, type Shell } from '../../store/shell/shell.js';
import { hasPlayer, isSteering } from '../../store/shell/state.js';
import { isGuarded } from './guardScreens.js';
import type { InputHandlers } from './hotkeys.js';

/** Lets gamepads work the menus of the game that has the focus. In play, its controls read them. */
export function attachGamepads(shell: Shell, root: HTMLElement, handlers: InputHandlers): Cleanup {
  const { store, inputs, setPage } = shell;
  const view = windowOf(root);
  inputs.readPads = () => readPads(view);

  function press(button: PadButton): void {
    setPage({ device: 'gamepad' });
    const state = store.getState();
    const isCountingDown = 'countdown' in state && !!state.countdown;
    const pauseOrBack = handlers.hotkey('pause');
    if (button === 'select') toggleMute(shell);
    else if (isGuarded(root)) return;
    else if (button === 'start') (pauseOrBack ?? handlers.start)();
    else if (isSteering(state)) {
      // No tick reads the pads yet, so the press waits for the first as a key's would.
      if (isCountingDown && isDirection(button)) inputs.tapped.push(button);
    } else if (isDirection(button)) moveInMenu(root, button);
    else if (button === 'confirm') pressInMenu(root);
    else (handlers.back?.() ?? pauseOrBack)?.();
  }

  let stopWatching: Cleanup | undefined;
  let isWatching = false;
  function follow(): void {
    if (hasPlayer(store.getState()) === isWatching) return;
    isWatching = !isWatching;
    if (isWatching) stopWatching = watchPads(view, press, (padCount) => setPage({ padCount }));
    else stopWatching?.();
  }
  follow();
  return combineCleanups(store.subscribe(follow), () => stopWatching?.());
}
