import { preferencesFor } from '../../storage/preferences.js';
import type { GameModel } from '../model.js';
import { createPlayerActions } from '../playerActions.js';
import { seatsName } from '../runConfig.js';
import { Runs } from '../runs.js';
import { isWatching, playedState } from '../state.js';
import type { Actions, Parts } from './parts.js';

/** Starts, leaves and chooses runs. */
export function runActions(
  { store, shell, stage, runs, loader }: Parts,
  classic: GameModel,
): Actions<
  | 'start'
  | 'restart'
  | 'quit'
  | 'leave'
  | 'goBack'
  | 'makeWay'
  | 'player'
  | 'prepare'
  | 'restartWith'
  | 'chooseMode'
  | 'chooseSeats'
> {
  const get = store.getState;

  function makeWay(): boolean {
    const { takeover } = get();
    if (takeover?.kind === 'dialog') takeover.close();
    return takeover?.kind !== 'match';
  }

  const restart = (): void => (makeWay() ? runs.restart() : get().takeover?.start?.());
  const restartWith: Runs['restartWith'] = (...given) =>
    void (makeWay() && runs.restartWith(...given));
  const quit = (): void =>
    get().takeover && !isWatching(get()) ? get().takeover?.close() : runs.quit();
  const player = createPlayerActions(get, shell, { restart, restartWith, quit }, classic);

  return {
    restart,
    quit,
    makeWay,
    player,
    start() {
      const { status } = playedState(get());
      if (status !== 'paused') return status === 'playing' ? undefined : restart();
      loader.cancel();
      stage.takeOver(null);
      if (!get().error) stage.local.resume();
    },
    leave: () => stage.local.end('leave'),
    goBack() {
      const { loading, takeover, driver } = get();
      if (!loading) return takeover?.close();
      // Not back to attract mode, where the focus would start a game at once.
      if (driver.yieldsToPlayer) runs.showTitle();
      else {
        loader.cancel();
        runs.refreshPreview();
      }
      loading.onCancel?.();
    },
    prepare: (...given) => runs.prepare(...given),
    restartWith: (...given) => player.leaveFor(() => restartWith(...given)),
    chooseMode: (mode) => player.leaveFor(() => makeWay() && runs.chooseMode(mode)),
    chooseSeats(seats) {
      const { config, run, preferences } = get();
      runs.prepare({ seats });
      preferencesFor(config.storageKey).set({
        seats: { ...preferences.seats, [seatsName(classic, run.mode)]: [...seats] },
      });
    },
  };
}
