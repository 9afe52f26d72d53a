/** Puts together the sessions, the runs and the loader. */
import { createStore } from 'zustand/vanilla';
import type { Config } from '../config/config.js';
import { createShell, initialShellState } from '../shell/shell.js';
import { pausePlayer } from './actions/parts.js';
import { playbackActions } from './actions/playback.js';
import { runActions } from './actions/runs.js';
import { shellActions } from './actions/shell.js';
import type { GameShell } from './gameShell.js';
import { createLoader } from './loader.js';
import type { GameModel, GameTypes } from './model.js';
import { createModes } from './modes.js';
import { initialRun, Runs } from './runs.js';
import { sessionState } from './session.js';
import { createStage } from './stage.js';
import type { GameShellState } from './state.js';

/** `error` is what is wrong with the first props; `config` then holds the defaults. */
export function createGameShell<Game extends GameModel>(
  classic: Game,
  config: Config,
  error: Error | null = null,
): GameShell<GameTypes, Game> {
  const local = sessionState(initialRun(classic, config));
  const store = createStore<GameShellState>(() => ({
    ...initialShellState(classic.id, config, error),
    ...local,
    local,
    takeover: null,
    loading: null,
    offer: null,
  }));
  const shell = createShell(classic.id, store);
  const stage = createStage(store, shell);
  const modes = createModes(classic, ({ text }) => shell.addMessages(text.messages));
  const loader = createLoader(store, () => pausePlayer(stage));
  const runs = new Runs(store.getState, shell, stage, modes, loader);
  const parts = { store, shell, stage, runs, loader };
  return {
    ...shell,
    ...stage,
    ...playbackActions(parts),
    ...runActions(parts, classic),
    ...shellActions(parts),
    store,
    runs,
    loader,
    fetchMode: modes.fetch,
    get game() {
      return stage.shown().state.game as Game;
    },
  };
}
