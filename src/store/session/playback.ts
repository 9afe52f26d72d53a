/** Advances the current driver, and keeps the status. Frames and summaries are published here. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { seconds } from '../../game/core/rules.js';
import { isShallowEqual } from '../isShallowEqual.js';
import type { Status } from '../types.js';
import type { Driver, DriverTraits } from './drivers/driver.js';
import type { Embed } from './embed.js';
import { stillFrame, type Frame } from './frame.js';
import type { GameModel, GameTypes, Summary } from './model.js';
import { textOf } from './replayText.js';
import { RunLog } from './runLog.js';
import { enterAwards, enterRun, resultOf } from './scores.js';
import {
  isReducedMotion,
  isRunning,
  ownState,
  type Phase,
  type SessionState,
  type ShownGame,
} from './state.js';

/** A resumed game counts three, two, one, half a second each. */
const TICKS_PER_COUNT = seconds(0.5);
export const COUNTDOWN = 3;

const STATUSES: Record<Phase, Status> = {
  idle: 'ready',
  running: 'playing',
  paused: 'paused',
  ended: 'over',
};

export interface Playback<T extends GameTypes = GameTypes> {
  /** The latest frame, for renderers and sound. React does not subscribe to it. */
  readonly frames: Pick<StoreApi<Frame<T['state']>>, 'getState' | 'getInitialState' | 'subscribe'>;
  /** How often each type of event has happened since the driver was loaded. */
  countOf(type: T['state']['events'][number]['type']): number;
  /** The driver of the player's own game, which may have been set aside for a replay. */
  ownDriver(): Driver<T>;
  /** Enters that game in the high scores as it stands. A finished one has been entered already. */
  enterScore(): void;
  /**
   * Replaces the driver, and any that was set aside. `changes` are written in the same update, and
   * may begin a countdown. `log` is for a game that has been under way before.
   */
  load(driver: Driver<T>, phase: Phase, changes?: Partial<SessionState<T>>, log?: RunLog): void;
  /** The same, but the player's own game is set aside until `restore`. */
  interpose(driver: Driver<T>, phase: Phase, changes?: Partial<SessionState<T>>): void;
  restore(): void;
  /** How many times faster than real time ticks should come due. */
  speed(): number;
  /** Runs whole ticks, and publishes one frame. */
  advance(ticks: number, blend: number): void;
  /** Changes the player's own game between ticks. Throws if the command is refused. */
  dispatch(command: T['command']): void;
  pause(): void;
  /** Goes on after a pause, or plays on after a win. */
  resume(): void;
}

/** A driver's part of the store, as it is when the driver is loaded. */
export const playbackState = <T extends GameTypes>(
  game: GameModel<T>,
  driver: Driver<T>,
  phase: Phase,
): Omit<ShownGame<T>, 'run'> => ({
  game,
  driver,
  ...phaseState(driver, phase),
  summary: game.view.summarize(driver.getState(), driver.seat ?? 0),
  countdown: 0,
  result: null,
});

const phaseState = ({ seat }: DriverTraits, phase: Phase): { phase: Phase; status: Status } => ({
  phase,
  status: seat === null ? 'ready' : STATUSES[phase],
});

function shownGame<T extends GameTypes>(state: SessionState<T>): ShownGame<T> {
  const { game, run, driver, phase, status, summary, result } = state;
  return { game, run, driver, phase, status, summary, result, countdown: 0 };
}

const isSameSummary = (a: Summary, b: Summary): boolean =>
  (Object.keys(a) as (keyof Summary)[]).every((name) => isShallowEqual(a[name], b[name]));

export function createPlayback<T extends GameTypes>(
  store: StoreApi<SessionState<T>>,
  { inputs, site }: Pick<Embed, 'inputs' | 'site'>,
  firstDriver: Driver<T>,
): Playback<T> & { game(): GameModel<T> } {
  const { getState: get, setState: set } = store;
  // Ahead of the store's, for the frame that goes out first.
  let { game } = get();
  let driver = firstDriver;
  let countdownTicks = 0;
  let log = new RunLog();
  let aside: { driver: Driver<T>; log: RunLog } | undefined;
  const frames = createStore(() => stillFrame(driver.getState(), 0));

  /** The frame goes out before the store is written, since a site's callback may change the game. */
  function publish(frame: Frame<T['state']>): void {
    frames.setState(frame, true);
    enterAwards(get(), frame);
    const before = get();
    let summary = game.view.summarize(frame.state, driver.seat ?? 0);
    if (!driver.showsScore) {
      const { score, lives, scores } = before.summary;
      summary = { ...summary, score, lives, scores };
    }

    if (frame.state.over && before.phase === 'running') {
      const replay = textOf(driver.recording);
      enterRun(before, frame.state, log, replay);
      const result = resultOf(before, frame.state, replay);
      set({ summary, result, ...phaseState(driver, 'ended') });
    } else if (!frame.state.over && before.phase === 'ended') {
      set({ summary, result: null, ...phaseState(driver, 'running') });
    } else if (!isSameSummary(summary, before.summary)) {
      set({ summary });
    }
  }

  function pause(): void {
    if (get().phase === 'running' && driver.canPause) set(phaseState(driver, 'paused'));
  }

  function countDown(ticks: number): void {
    countdownTicks = Math.max(0, countdownTicks - ticks);
    const countdown = Math.ceil(countdownTicks / TICKS_PER_COUNT);
    if (countdown !== get().countdown) set({ countdown });
  }

  function dispatch(command: T['command']): void {
    const { game, run } = ownState(get());
    const own = aside ?? { driver, log };
    const before = own.driver.getState();
    own.log.note(before.tick, game.scoring.entry(before, run)?.notes);
    own.driver.dispatch(command);
    const [frame, state, { setAside }] = [frames.getState(), own.driver.getState(), get()];
    if (setAside) set({ setAside: { ...setAside, summary: game.view.summarize(state, 0) } });
    else if (state !== frame.state) publish({ ...frame, state, events: [] });
  }

  function show(
    next: Driver<T>,
    phase: Phase,
    changes: Partial<SessionState<T>>,
    nextLog = new RunLog(),
  ): void {
    if (driver !== next && driver !== aside?.driver) driver.dispose?.();
    [game, driver, log] = [changes.game ?? game, next, nextLog];
    countdownTicks = (changes.countdown ?? 0) * TICKS_PER_COUNT;
    frames.setState(stillFrame(driver.getState(), frames.getState().epoch + 1), true);
    set({ ...playbackState(game, driver, phase), notices: [], ...changes });
  }

  function load(
    next: Driver<T>,
    phase: Phase,
    changes?: Partial<SessionState<T>>,
    nextLog?: RunLog,
  ): void {
    if (aside?.driver !== next) aside?.driver.dispose?.();
    aside = undefined;
    show(next, phase, { viewer: null, setAside: null, ...changes }, nextLog);
  }

  function play(ticks: number, blend: number): void {
    const [last, current] = [frames.getState(), driver];
    const { previous = last.previous, events, jumped, isSpent, countdown } = driver.advance(ticks);
    // A site's controller may have started another game.
    if (driver !== current) return;
    if (countdown !== undefined && countdown !== get().countdown) set({ countdown });
    log.count(events);
    const state = driver.getState();
    publish(
      jumped
        ? stillFrame(state, last.epoch + 1)
        : { state, previous, blend, events, epoch: last.epoch },
    );
    if (isSpent) pause();
  }

  return {
    frames,
    game: () => game,
    countOf: (type) => log.countOf(type),
    ownDriver: () => aside?.driver ?? driver,
    enterScore() {
      const own = aside ?? { driver, log };
      enterRun(ownState(get()), own.driver.getState(), own.log, textOf(own.driver.recording));
    },
    dispatch,
    load,
    interpose(next, phase, changes) {
      aside ??= { driver, log };
      show(next, phase, { setAside: shownGame(ownState(get())), ...changes });
    },
    restore() {
      const { setAside } = get();
      if (aside && setAside) load(aside.driver, setAside.phase, setAside, aside.log);
    },
    speed() {
      const pace = isReducedMotion(get()) ? 1 : (game.view.pace?.(driver.getState()) ?? 1);
      return countdownTicks > 0 ? 1 : pace * (driver.speed?.() ?? 1);
    },
    advance(ticks, blend) {
      if (!isRunning(get())) return;
      inputs.isTurned = get().isTurned;
      inputs.pads = get().focused && get().padCount > 0 ? inputs.readPads() : [];
      if (countdownTicks > 0)
        return countDown(game.input.skipsCountdown?.(inputs) ? countdownTicks : ticks);
      site.tellAfter(() => play(ticks, blend));
    },
    pause,
    resume() {
      const { phase, error, opening } = get();
      if (error || opening) return;
      if (phase === 'paused') {
        // Someone who only watches needs no time to get ready.
        const countdown = driver.seat === null ? 0 : COUNTDOWN;
        countdownTicks = countdown * TICKS_PER_COUNT;
        set({ ...phaseState(driver, 'running'), sheet: null, countdown });
      } else if (phase === 'ended' && driver.seat !== null) {
        const command = game.scoring.continuation?.(driver.getState());
        if (command) dispatch(command);
      }
    },
  };
}
