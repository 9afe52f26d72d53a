import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { windowOf } from '../../devices/page.js';
import { openAudioChannel, type AudioChannel } from '../../devices/sound/output.js';
import type { Tune } from '../../devices/sound/tune.js';
import { DAILY } from '../../game/core/rules.js';
import { createTranslator } from '../../store/config/translate.js';
import { dateOf, nextDayAt, today } from '../../store/session/daily.js';
import type { GameSession } from '../games/definition.js';
import { attachOnline } from '../online/load.js';
import { attachMusic } from './attachSound.js';
import { attachToPage } from './attachToPage.js';
import { backOut, gameHotkey, gameKey, keysInForce, takeLead } from './hotkeys.js';

/** Plays the sound, and shows the notice, of each event in a frame. */
function attachEvents(session: GameSession, audio: AudioChannel): Cleanup {
  const { store, frames } = session;
  return frames.subscribe(({ events, state }) => {
    if (events.length === 0) return;
    const { game } = session;
    // Ten balls that hit in one frame sound as one.
    for (const type of new Set(events.map((event) => event.type))) {
      audio.play(game.sound.effectOf?.(type, state) ?? game.sound.effects[type] ?? []);
    }

    const { driver, config } = store.getState();
    if (!driver.showsScore) return;
    for (const event of events) {
      const notice = game.text.notice?.(event, state, createTranslator(config.messages));
      if (notice) session.notify(notice);
    }
  });
}

/** Keeps the daily game's title screen on the day that it would play. */
function followDay({ store, prepare }: GameSession): Cleanup {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function update(): void {
    clearTimeout(timer);
    const { run, status, onScreen, viewer, opening } = store.getState();
    if (run.mode !== DAILY || status !== 'ready' || !onScreen || viewer || opening) return;
    if (run.variant !== dateOf(today())) prepare({});
    else timer = setTimeout(update, nextDayAt() - Date.now());
  }
  return combineCleanups(store.subscribe(update), () => clearTimeout(timer));
}

/** Not at once: StrictMode takes a game apart and puts it together again. */
const dropPictureRequests = ({ root, setPage }: GameSession): void =>
  queueMicrotask(() => root.current ?? setPage({ pictureRequests: [] }));

const tuneOf = ({ game: { sound }, store }: GameSession): Tune =>
  sound.tuneOf?.(store.getState().summary) ?? sound.tune;

/** Connects a game to the page, the player's devices and the audio output. */
export function attachGame(session: GameSession, root: HTMLElement): Cleanup {
  const audio = openAudioChannel();
  return combineCleanups(
    attachToPage(session, root, {
      start: () => takeLead(session),
      back: () => backOut(session),
      keys: () => keysInForce(session),
      hotkey: (name, event) => gameHotkey(session, name, event),
      otherKey: (press) => gameKey(session, press),
    }),
    attachMusic(session, root, audio, () => tuneOf(session)),
    attachEvents(session, audio),
    followDay(session),
    session.game.api.followProps?.(session) ?? (() => {}),
    () => dropPictureRequests(session),
    audio.close,
    listen(windowOf(root), { pagehide: session.autosave }),
    session.leave,
    // Last, so that it hears of the score that leaving enters.
    attachOnline(session),
  );
}
