import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { openAudioChannel, type AudioChannel } from '../../devices/sound/output.js';
import type { Tune } from '../../devices/sound/tune.js';
import { createTranslator } from '../../store/config/translate.js';
import type { GameContext } from '../definition.js';
import { keysInForce } from '../ui/keys.js';
import { attachMusic } from './attachSound.js';
import { attachToPage } from './attachToPage.js';
import { backOut, gameHotkey, gameKey, primaryAction } from './hotkeys.js';

/** Plays the sound, and shows the notice, of each event in a frame. */
function attachEvents(shell: GameContext, audio: AudioChannel): Cleanup {
  const { store, frames } = shell;
  return frames.subscribe(({ events, state }) => {
    if (events.length === 0) return;
    const { game } = shell;
    // Ten balls that hit in one frame sound as one.
    for (const type of new Set(events.map((event) => event.type))) {
      audio.play(game.sound.effectOf?.(type, state) ?? game.sound.effects[type] ?? []);
    }

    const { driver, config } = store.getState();
    if (!driver.showsScore) return;
    for (const event of events) {
      const notice = game.text.notice?.(event, state, createTranslator(config.messages));
      if (notice) shell.notify(notice);
    }
  });
}

/** Not at once: StrictMode takes a game apart and puts it together again. */
const dropPictureRequests = ({ root, setPage }: GameContext): void =>
  queueMicrotask(() => root.current ?? setPage({ pictureRequests: [] }));

const tuneOf = ({ game: { sound }, store }: GameContext): Tune | undefined =>
  sound.tuneOf?.(store.getState().summary) ?? sound.tune;

/** Connects a game to the page, the player's devices and the audio output. */
export function attachGame(shell: GameContext, root: HTMLElement): Cleanup {
  const audio = openAudioChannel();
  return combineCleanups(
    attachToPage(shell, root, {
      start: () => primaryAction(shell),
      back: () => backOut(shell),
      keys: () => keysInForce(shell),
      hotkey: (name, event) => gameHotkey(shell, name, event),
      otherKey: (press) => gameKey(shell, press),
    }),
    attachMusic(shell, root, audio, () => tuneOf(shell)),
    attachEvents(shell, audio),
    shell.game.api.followProps?.(shell) ?? (() => {}),
    () => dropPictureRequests(shell),
    audio.close,
    shell.leave,
  );
}
