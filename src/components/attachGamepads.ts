import { isDirection, watchPads, type PadButton } from '../devices/gamepad.js';
import { stopAll, type Stop } from '../devices/listen.js';
import { moveInMenu, pressInMenu } from '../devices/menus.js';
import { hasPlayer } from '../store/play.js';
import { commandFor, toggleMute } from './commands.js';
import type { GameSession } from './definition.js';

/** Lets gamepads work the menus of the game that has the focus. In play, its controls read them. */
export function attachGamepads(session: GameSession, root: HTMLElement): Stop {
  const { shell, notePage } = session;

  function press(button: PadButton): void {
    notePage({ device: 'gamepad' });
    const isPlaying = shell.getState().status === 'playing';
    const pauseOrBack = commandFor(session, 'pause');
    if (button === 'select') toggleMute(session);
    else if (button === 'start') (pauseOrBack ?? session.start)();
    else if (isPlaying) return;
    else if (isDirection(button)) moveInMenu(root, button);
    else if (button === 'confirm') pressInMenu(root);
    else pauseOrBack?.();
  }

  let stopWatching: Stop | undefined;
  let isWatching = false;
  function follow(): void {
    if (hasPlayer(shell.getState()) === isWatching) return;
    isWatching = !isWatching;
    if (isWatching) stopWatching = watchPads(press, (padCount) => notePage({ padCount }));
    else stopWatching?.();
  }
  follow();
  return stopAll(shell.subscribe(follow), () => stopWatching?.());
}
