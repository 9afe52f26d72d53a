import type { Config } from '../../config/config.js';
import {
  hasPlayerLeft,
  hasViewTurned,
  shouldOfferToGoOn,
  shouldStartForPlayer,
} from '../presence.js';
import { playedState } from '../state.js';
import { pausePlayer, type Actions, type Parts } from './parts.js';

/** The shell's own actions, with what each means for the game: it may pause, or start by itself. */
export function shellActions({
  store,
  shell,
  stage,
  runs,
}: Parts): Actions<
  | 'fail'
  | 'retry'
  | 'focus'
  | 'configure'
  | 'setPreferences'
  | 'setRecords'
  | 'setOffer'
  | 'setPage'
> {
  const get = store.getState;
  const offerToGoOn = (): void => void (shouldOfferToGoOn(get()) && runs.showTitle());

  /** The latest props, before any plugin has adjusted them. */
  let props: Config | Error = get().error ?? get().config;

  function adjust(given: Config): Config | Error {
    const plugins = shell.plugins.getState();
    const config = plugins.reduce((each, plugin) => plugin.adjustConfig?.(each) ?? each, given);
    return runs.check(config) ?? config;
  }

  function startForPlayer(): void {
    if (shouldOfferToGoOn(get())) runs.showTitle();
    else if (shouldStartForPlayer(get())) runs.restart();
  }

  store.subscribe((now, before) => {
    const [played, last] = [playedState(now), playedState(before)];
    const hasMovedOn =
      played.run !== last.run || (played.status === 'playing' && last.status !== 'playing');
    if (now.question !== before.question) {
      if (now.question) pausePlayer(stage);
    } else if (now.question && hasMovedOn) {
      // The site or another tab has moved on, and the answers would act on another game.
      shell.ask(null);
    }
    if (before.loading?.subject === 'mode' && !get().loading) startForPlayer();
  });

  return {
    fail(cause) {
      pausePlayer(stage);
      shell.fail(cause);
    },
    retry() {
      shell.retry();
      startForPlayer();
    },
    focus() {
      shell.focus();
      startForPlayer();
    },
    configure(given = props) {
      props = given;
      const next = given instanceof Error ? given : adjust(given);
      if (next instanceof Error) pausePlayer(stage);
      const before = get();
      shell.configure(next);
      if (next instanceof Error) return;
      runs.followSettings(before);
      for (const plugin of shell.plugins.getState()) plugin.followProps?.();
      startForPlayer();
    },
    setPreferences(preferences) {
      const before = get();
      shell.setPreferences(preferences);
      runs.followSettings(before);
    },
    setRecords(records) {
      shell.setRecords(records);
      offerToGoOn();
    },
    setOffer(offer) {
      if (offer === get().offer) return;
      store.setState({ offer });
      offerToGoOn();
    },
    setPage(changes) {
      const before = get();
      shell.setPage(changes);
      const needsPause = hasPlayerLeft(get(), before) || hasViewTurned(get(), before);
      if (needsPause && !get().driver.isSelfPlaying) pausePlayer(stage);
      startForPlayer();
    },
  };
}
