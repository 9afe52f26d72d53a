import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import type { AudioChannel } from '../../devices/sound/output.js';
import type { Tune } from '../../devices/sound/tune.js';
import type { Shell } from '../../store/shell/shell.js';
import { hasPlayer, type ShellState } from '../../store/shell/state.js';

const isAudible = (state: ShellState): boolean =>
  hasPlayer(state) &&
  !(state.isPassingThrough && state.status === 'ready') &&
  !state.settings.muted &&
  !state.error;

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
