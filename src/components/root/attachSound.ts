import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { openAudioChannel, type AudioChannel } from '../../devices/sound/output.js';
import type { Tune } from '../../devices/sound/tune.js';
import type { Shell } from '../../store/shell/shell.js';
import { hasPlayer, type ShellState } from '../../store/shell/state.js';
import type { GameContext } from '../definition.js';

const isAudible = (state: ShellState): boolean =>
  hasPlayer(state) &&
  !(state.isPassingThrough && state.status === 'ready') &&
  !state.settings.muted &&
  !state.error;

/** Connects a game's music and effects to the audio output. */
export function attachSound(shell: GameContext, root: HTMLElement): Cleanup {
  const { store, frames } = shell;
  const audio = openAudioChannel();
  return combineCleanups(
    attachMusic(shell, root, audio, () => {
      const { sound } = shell.game;
      return sound.tuneOf?.(store.getState().summary) ?? sound.tune;
    }),
    frames.subscribe(({ events, state }) => {
      if (events.length === 0) return;
      const { sound } = shell.game;
      // Ten balls that hit in one frame sound as one.
      for (const type of new Set(events.map((event) => event.type)))
        audio.play(sound.effectOf?.(type, state) ?? sound.effects[type] ?? []);
    }),
    audio.close,
  );
}

/** Keeps an audio channel active, with its music, while the shell has the player's attention. */
export function attachMusic(
  { store }: Shell,
  root: HTMLElement,
  audio: AudioChannel,
  tuneNow: () => Tune | undefined,
): Cleanup {
  let tune = tuneNow();

  function update(state: ShellState, before?: ShellState): void {
    if (!isAudible(state)) return audio.deactivate();
    if (!before || !isAudible(before) || state.settings !== before.settings || tune !== tuneNow()) {
      tune = tuneNow();
      audio.activate(tune, state.settings);
    }
    // A gamepad's press fires no DOM event. It shows only as a write to the store.
    if (state.device === 'gamepad') audio.unlock();
  }

  update(store.getState());
  const { unlock } = audio;
  return combineCleanups(
    store.subscribe(update),
    listen(root, { keydown: unlock, pointerup: unlock, touchend: unlock, click: unlock }),
  );
}
