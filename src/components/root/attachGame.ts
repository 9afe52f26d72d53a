import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { openAudioChannel, type AudioChannel } from '../../devices/sound/output.js';
import { createTranslator } from '../../store/config/messages.js';
import type { GameSession } from '../games/definition.js';
import { attachMusic } from './attachSound.js';
import { attachToPage } from './attachToPage.js';
import { gameHotkey, gameKey, keysInForce } from './hotkeys.js';

/** Plays the sound, and shows the notice, of each event in a frame. */
function attachEvents(session: GameSession, audio: AudioChannel): Cleanup {
  const { game, store, frames } = session;
  return frames.subscribe(({ events, state }) => {
    if (events.length === 0) return;
    // Ten balls that hit in one frame sound as one.
    for (const type of new Set(events.map((event) => event.type))) {
      audio.play(game.sound.effects[type] ?? []);
    }

    const { driver, config } = store.getState();
    if (!driver.showsScore) return;
    for (const event of events) {
      const notice = game.text.notice?.(event, state, createTranslator(config.messages));
      if (notice) session.notify(notice);
    }
  });
}

/** Connects a game to the page, the player's devices and the audio output. */
export function attachGame(session: GameSession, root: HTMLElement): Cleanup {
  const { game } = session;
  const audio = openAudioChannel();
  return combineCleanups(
    attachToPage(session, root, {
      start: session.start,
      keys: () => keysInForce(session),
      hotkey: (name, event) => gameHotkey(session, name, event),
      otherKey: (press) => gameKey(session, press),
    }),
    attachMusic(session, root, audio, game.sound.tune),
    attachEvents(session, audio),
    audio.close,
    session.abandon,
  );
}
