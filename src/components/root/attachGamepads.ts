import { isDirection, watchPads, type PadButton } from '../../devices/gamepad.js';
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { moveInMenu, pressInMenu } from '../../devices/menus.js';
import type { Embed } from '../../store/session/embed.js';
import { hasPlayer } from '../../store/session/state.js';
import { toggleMute, type InputHandlers } from './hotkeys.js';

/** Lets gamepads work the menus of the game that has the focus. In play, its controls read them. */
export function attachGamepads(embed: Embed, root: HTMLElement, handlers: InputHandlers): Cleanup {
  const { store, setPage } = embed;

  function press(button: PadButton): void {
    setPage({ device: 'gamepad' });
    const isPlaying = store.getState().status === 'playing';
    const pauseOrBack = handlers.hotkey('pause');
    if (button === 'select') toggleMute(embed);
    else if (button === 'start') (pauseOrBack ?? handlers.start)();
    else if (isPlaying) return;
    else if (isDirection(button)) moveInMenu(root, button);
    else if (button === 'confirm') pressInMenu(root);
    else pauseOrBack?.();
  }

  let stopWatching: Cleanup | undefined;
  let isWatching = false;
  function follow(): void {
    if (hasPlayer(store.getState()) === isWatching) return;
    isWatching = !isWatching;
    if (isWatching) stopWatching = watchPads(press, (padCount) => setPage({ padCount }));
    else stopWatching?.();
  }
  follow();
  return combineCleanups(store.subscribe(follow), () => stopWatching?.());
}
