import { listen, stopAll, type Stop } from '../devices/listen.js';
import { joinSpeaker } from '../devices/sound/speaker.js';
import { hasPlayer, type Play } from '../store/play.js';
import type { GameSession } from './definition.js';

const isAudible = (play: Play): boolean => hasPlayer(play) && !play.settings.muted && !play.error;

/** Plays a game's music and effects while it has the player's attention. */
export function attachSound({ game, store }: GameSession, root: HTMLElement): Stop {
  const voice = joinSpeaker();

  function follow(play: Play, before?: Play): void {
    if (!isAudible(play)) return voice.hush();
    if (!before || !isAudible(before) || play.settings !== before.settings) {
      voice.sing(game.tune, play.settings);
    }
    if (!before || play.frame.events === before.frame.events) {
      // A pad's press fires no event. It is only noted in the store, between frames.
      if (play.device === 'gamepad') voice.wake();
      return;
    }
    // Ten balls that hit in one frame sound as one.
    for (const type of new Set(play.frame.events.map((event) => event.type))) {
      voice.play(game.sounds[type] ?? []);
    }
  }

  follow(store.getState());
  return stopAll(
    store.subscribe(follow),
    listen(root, {
      keydown: voice.wake,
      pointerup: voice.wake,
      touchend: voice.wake,
      click: voice.wake,
    }),
    voice.leave,
  );
}
