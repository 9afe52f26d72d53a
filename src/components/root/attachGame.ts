import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { createTranslator } from '../../store/config/translate.js';
import type { GameContext } from '../definition.js';
import { keysInForce } from '../ui/keys.js';
import { attachToPage } from './attachToPage.js';
import { backOut, gameHotkey, gameKey, primaryAction } from './hotkeys.js';
import { restAutopilot } from './restAutopilot.js';
import { withDevices } from './withDevices.js';

/** Shows the notice of each event in a frame. */
function attachNotices(shell: GameContext): Cleanup {
  return shell.frames.subscribe(({ events, state }) => {
    const { driver, config } = shell.store.getState();
    if (!driver.showsScore) return;
    for (const event of events) {
      const notice = shell.game.text.notice?.(event, state, createTranslator(config.messages));
      if (notice) shell.notify(notice);
    }
  });
}

/** Not at once: StrictMode takes a game apart and puts it together again. */
const dropPictureRequests = ({ root, setPage }: GameContext): void =>
  queueMicrotask(() => root.current ?? setPage({ pictureRequests: [] }));

/** Connects a game to the page, the player's devices and the audio output. */
export function attachGame(shell: GameContext, root: HTMLElement): Cleanup {
  return combineCleanups(
    attachToPage(shell, root, {
      start: () => primaryAction(shell),
      back: () => backOut(shell),
      keys: () => keysInForce(shell),
      hotkey: (name, event) => gameHotkey(shell, name, event),
      otherKey: (press) => gameKey(shell, press),
    }),
    withDevices(shell, root, ({ attachSound }) => attachSound(shell, root)),
    attachNotices(shell),
    restAutopilot(shell, root),
    shell.game.api.followProps?.(shell) ?? (() => {}),
    () => dropPictureRequests(shell),
    shell.leave,
  );
}
