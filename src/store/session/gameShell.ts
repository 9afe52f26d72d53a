/** A shell with a game in it. This puts together the sessions, the runs and the loader. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { EventOf } from '../../game/core/rules.js';
import type { Config } from '../config/config.js';
import { createShell, initialShellState, type Shell } from '../shell/shell.js';
import { isReducedMotion } from '../shell/state.js';
import { preferencesFor } from '../storage/preferences.js';
import type { Frame } from './frame.js';
import { createLoader, type Loader } from './loader.js';
import type { GameModel, GameTypes, Run } from './model.js';
import { createModes } from './modes.js';
import { createPlayerActions, type PlayerActions } from './playerActions.js';
import {
  hasPlayerLeft,
  hasViewTurned,
  shouldOfferToGoOn,
  shouldStartForPlayer,
} from './presence.js';
import { seatsName, type RunChoices } from './runConfig.js';
import { initialRun, Runs } from './runs.js';
import { sessionState } from './session.js';
import { createStage, type Stage } from './stage.js';
import {
  isInMatch,
  isRunning,
  isWatching,
  playedState,
  type GameShellState,
  type Offer,
} from './state.js';

export interface GameShell<
  T extends GameTypes = GameTypes,
  Game extends GameModel<T> = GameModel<T>,
>
  extends Shell, Pick<Stage, 'local' | 'createSession' | 'takeOver'> {
  readonly store: Pick<StoreApi<GameShellState<T>>, keyof Shell['store']>;
  /** The latest frame, for renderers and sound. React does not subscribe to it. */
  readonly frames: Pick<StoreApi<Frame<T['state']>>, keyof Shell['store']>;
  /** The definition of the mode on show. */
  readonly game: Game;
  readonly player: PlayerActions;
  readonly runs: Runs;
  readonly loader: Loader;
  /** Undefined if the game has no such mode. */
  fetchMode(mode: string): Promise<GameModel | undefined>;
  /** Runs whole ticks of the session on show, and publishes one frame. */
  advance(ticks: number, blend: number): void;
  /** How many times faster than real time ticks should come due. */
  speed(): number;
  /** How often each type of event has happened in the run on show. */
  countOf(type: EventOf<T['state']>['type']): number;
  /** Changes the game that the player plays in. Throws if the command is refused. */
  dispatch(command: T['command']): void;
  /** Starts a game unless one is under way; resumes a paused one. */
  start(): void;
  pause(): void;
  resume(): void;
  restart(): void;
  quit(): void;
  /** Leaves the player's run, so that it may be continued. Returns what to tell them, if anything. */
  leave(): string | undefined;
  /** Cancels what is loading, or else closes the takeover. */
  goBack(): void;
  /** Closes a dialog that lies over the title screen. Returns false if a match refuses another game. */
  makeWay(): boolean;
  setOffer(offer: Offer | null): void;
  /** Changes the next run. */
  prepare(choices: RunChoices<T>, mode?: string): void;
  /** These three are the player's own choices. The first two ask if a game would be lost. */
  restartWith(choices: RunChoices<T>, mode?: string): void;
  chooseMode(mode: string): void;
  chooseSeats(seats: Run['seats']): void;
}

interface Parts {
  readonly store: StoreApi<GameShellState>;
  readonly shell: Shell;
  readonly stage: Stage;
  readonly runs: Runs;
  readonly loader: Loader;
}

type Actions<Names extends keyof GameShell> = Pick<GameShell, Names>;

function playbackActions({
  store,
  shell,
  stage,
}: Parts): Actions<'advance' | 'speed' | 'countOf' | 'dispatch' | 'pause' | 'resume'> {
  const [get, { inputs, host }, { shown, local }] = [store.getState, shell, stage];
  return {
    advance(ticks, blend) {
      const state = get();
      if (!isRunning(state)) return;
      inputs.isTurned = state.isTurned;
      inputs.pads = state.focused && state.padCount > 0 ? inputs.readPads() : [];
      if (shown().isCountingDown && state.game.input.skipsCountdown?.(inputs))
        return shown().countDown(Infinity);
      host.batch(() => shown().advance(ticks, blend));
    },
    speed() {
      const { game, driver } = get();
      const pace = isReducedMotion(get()) ? 1 : (game.view.pace?.(driver.getState()) ?? 1);
      return shown().isCountingDown ? 1 : pace * (driver.speed?.() ?? 1);
    },
    countOf: (type) => shown().state.log.countOf(type),
    dispatch: (command) => (isInMatch(get()) ? shown() : local).dispatch(command),
    pause: () => shown().pause(),
    resume: () => void (get().error ?? get().loading ?? shown().resume()),
  };
}

function runActions(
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

/** The shell's own actions, with what each means for the game: it may pause, or start by itself. */
function shellActions({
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
    configure(given) {
      const next = given instanceof Error ? given : (runs.check(given) ?? given);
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

/** The autopilot and a replay go on. */
function pausePlayer({ shown }: Stage): void {
  if (shown().state.status === 'playing') shown().pause();
}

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
