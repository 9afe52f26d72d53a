/** Advances the current driver, and keeps the status. Frames and summaries are published here. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Inputs } from '../../devices/inputs.js';
import { seconds } from '../../game/core/rules.js';
import { isShallowEqual } from '../isShallowEqual.js';
import type { Status } from '../types.js';
import type { Driver, DriverTraits } from './drivers/driver.js';
import { stillFrame, type Frame } from './frame.js';
import type { GameModel, GameTypes, Summary } from './model.js';
import { RunLog } from './runLog.js';
import { enterRun, resultOf } from './scores.js';
import { isRunning, type Phase, type SessionState } from './state.js';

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
  readonly frames: Pick<StoreApi<Frame<T['state']>>, 'getState' | 'subscribe'>;
  /** How often each type of event has happened since the driver was loaded. */
  countOf(type: T['state']['events'][number]['type']): number;
  /** Enters the run in the high scores as it stands. A finished run has been entered already. */
  enterScore(): void;
  /** Replaces the driver. `changes` are written in the same update, and may begin a countdown. */
  load(driver: Driver<T>, phase: Phase, changes?: Partial<SessionState<T>>): void;
  /** Runs whole ticks, and publishes one frame. */
  advance(ticks: number, blend: number): void;
  /** Changes the game between ticks. Throws if the command is refused. */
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
): Pick<SessionState<T>, 'driver' | 'phase' | 'status' | 'summary' | 'countdown' | 'result'> => ({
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

const isSameSummary = (a: Summary, b: Summary): boolean =>
  (Object.keys(a) as (keyof Summary)[]).every((name) => isShallowEqual(a[name], b[name]));

export function createPlayback<T extends GameTypes>(
  game: GameModel<T>,
  store: StoreApi<SessionState<T>>,
  inputs: Inputs,
  firstDriver: Driver<T>,
): Playback<T> {
  const { getState: get, setState: set } = store;
  let driver = firstDriver;
  let countdownTicks = 0;
  let log = new RunLog();
  const frames = createStore(() => stillFrame(driver.getState(), 0));

  /** The frame goes out before the store is written, since a site's callback may change the game. */
  function publish(frame: Frame<T['state']>): void {
    frames.setState(frame, true);
    const before = get();
    let summary = game.view.summarize(frame.state, driver.seat ?? 0);
    if (!driver.showsScore) {
      const { score, lives, scores } = before.summary;
      summary = { ...summary, score, lives, scores };
    }

    if (frame.state.over && before.phase === 'running') {
      enterRun(game, before, frame.state, log);
      const result = resultOf(game, before, frame.state, summary.score);
      set({ summary, result, ...phaseState(driver, 'ended') });
    } else if (!frame.state.over && before.phase === 'ended') {
      set({ summary, result: null, ...phaseState(driver, 'running') });
    } else if (!isSameSummary(summary, before.summary)) {
      set({ summary });
    }
  }

  function countDown(ticks: number): void {
    countdownTicks = Math.max(0, countdownTicks - ticks);
    const countdown = Math.ceil(countdownTicks / TICKS_PER_COUNT);
    if (countdown !== get().countdown) set({ countdown });
  }

  function dispatch(command: T['command']): void {
    const before = driver.getState();
    log.note(before.tick, game.scoring.entry(before, get().run)?.notes);
    driver.dispatch(command);
    const [frame, state] = [frames.getState(), driver.getState()];
    if (state !== frame.state) publish({ ...frame, state, events: [] });
  }

  return {
    frames,
    countOf: (type) => log.countOf(type),
    enterScore: () => enterRun(game, get(), driver.getState(), log),
    dispatch,
    load(next, phase, changes) {
      driver.dispose?.();
      driver = next;
      countdownTicks = (changes?.countdown ?? 0) * TICKS_PER_COUNT;
      log = new RunLog();
      frames.setState(stillFrame(driver.getState(), frames.getState().epoch + 1), true);
      set({ ...playbackState(game, driver, phase), notices: [], ...changes });
    },
    advance(ticks, blend) {
      if (!isRunning(get())) return;
      if (countdownTicks > 0) return countDown(ticks);
      inputs.isTurned = get().isTurned;
      inputs.pads = get().focused && get().padCount > 0 ? inputs.readPads() : [];
      const last = frames.getState();
      const { previous = last.previous, events, jumped } = driver.advance(ticks);
      log.count(events);
      const state = driver.getState();
      publish(
        jumped
          ? stillFrame(state, last.epoch + 1)
          : { state, previous, blend, events, epoch: last.epoch },
      );
    },
    pause() {
      if (get().phase === 'running' && driver.canPause) set(phaseState(driver, 'paused'));
    },
    resume() {
      const { phase, error } = get();
      if (error) return;
      if (phase === 'paused') {
        // Someone who only watches needs no time to get ready.
        const countdown = driver.seat === null ? 0 : COUNTDOWN;
        countdownTicks = countdown * TICKS_PER_COUNT;
        set({ ...phaseState(driver, 'running'), sheet: null, countdown });
      } else if (phase === 'ended') {
        const command = game.scoring.continuation?.(driver.getState());
        if (command) dispatch(command);
      }
    },
  };
}
