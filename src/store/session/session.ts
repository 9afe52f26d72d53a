import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Config } from '../config/config.js';
import { createEmbed, initialEmbedState, type Embed } from './embed.js';
import type { GameModel, GameTypes } from './model.js';
import { createPlayback, playbackState, type Playback } from './playback.js';
import { hasPlayerLeft, hasViewTurned, shouldStartForPlayer } from './presence.js';
import { createRuns, initialRun, type Runs } from './runs.js';
import type { SessionState } from './state.js';

/** One mounted game: its store, and everything that changes it. */
export interface Session<T extends GameTypes = GameTypes, Game extends GameModel<T> = GameModel<T>>
  extends Embed, Playback<T>, Omit<Runs<T>, 'followSettings'> {
  readonly game: Game;
  readonly store: Pick<StoreApi<SessionState<T>>, keyof Embed['store']>;
  /** Starts a game unless one is under way; resumes a paused one. */
  start(): void;
}

/** `error` is what is wrong with the first props; `config` then holds the defaults. */
export function createSession<T extends GameTypes, Game extends GameModel<T>>(
  game: Game & GameModel<T>,
  config: Config,
  error: Error | null = null,
): Session<T, Game> {
  const { run, driver, phase } = initialRun<T>(game, config);
  const store = createStore<SessionState<T>>(() => ({
    ...initialEmbedState(game.id, config, error),
    ...playbackState(game, driver, phase),
    run,
  }));
  const get = store.getState;
  const embed = createEmbed(game.id, store);
  const playback = createPlayback(game, store, embed.inputs, driver);
  const { followSettings, ...runs } = createRuns(game, get, embed, playback);

  function pausePlayer(): void {
    if (get().status === 'playing') playback.pause();
  }

  function startForPlayer(): void {
    if (shouldStartForPlayer(get())) runs.restart();
  }

  return {
    ...embed,
    ...playback,
    ...runs,
    game,
    store,
    fail(cause) {
      pausePlayer();
      embed.fail(cause);
    },
    retry() {
      embed.retry();
      startForPlayer();
    },
    focus() {
      embed.focus();
      startForPlayer();
    },
    start() {
      if (get().status === 'paused') playback.resume();
      else if (get().status !== 'playing') runs.restart();
    },
    configure(next) {
      if (next instanceof Error) pausePlayer();
      const before = get();
      embed.configure(next);
      if (next instanceof Error) return;
      followSettings(before);
      startForPlayer();
    },
    setProfile(profile) {
      const before = get();
      embed.setProfile(profile);
      followSettings(before);
    },
    setPage(changes) {
      const before = get();
      embed.setPage(changes);
      if (hasPlayerLeft(get(), before) || hasViewTurned(get(), before)) pausePlayer();
      startForPlayer();
    },
  };
}
