/** A session plays one driver: it keeps the status, publishes frames, and emits events. */
import type { StoreApi } from 'zustand/vanilla';
import type { GameCommand } from '../../game/core/engine.js';
import { millisecondsOf, seconds, type GameState } from '../../game/core/rules.js';
import { createEmitter } from '../emitter.js';
import { isShallowEqual } from '../isShallowEqual.js';
import type { GameResult, Status } from '../types.js';
import type { Driver } from './drivers/driver.js';
import { describeEnd, type EndReason, type SessionEvents } from './events.js';
import { stillFrame, type Frame } from './frame.js';
import type { Summary } from './model.js';
import { RunLog } from './runLog.js';
import {
  isUnderWay,
  type GameShellState,
  type Phase,
  type RunResult,
  type SessionState,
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

/** What a session plays. */
export type SessionContent = Pick<SessionState, 'game' | 'run' | 'driver' | 'phase'> &
  Partial<Pick<SessionState, 'log' | 'countdown'>>;

/** The shell around a session. */
export interface SessionOwner {
  readonly frames: StoreApi<Frame>;
  isShown(session: Session): boolean;
  /** Publishes the session's state, with any changes to the shell's in the same update. */
  update(changes?: Partial<GameShellState>): void;
  describeResult(driver: Driver): Partial<GameResult>;
}

const phaseState = ({ seat }: Driver, phase: Phase): Pick<SessionState, 'phase' | 'status'> => ({
  phase,
  status: seat === null ? 'ready' : STATUSES[phase],
});

export const sessionState = (content: SessionContent): SessionState => ({
  log: new RunLog(),
  countdown: 0,
  result: null,
  ...content,
  ...phaseState(content.driver, content.phase),
  summary: content.game.view.summarize(content.driver.getState(), content.driver.seat ?? 0),
});

const isSameSummary = (a: Summary, b: Summary): boolean =>
  (Object.keys(a) as (keyof Summary)[]).every((name) => isShallowEqual(a[name], b[name]));

export class Session {
  readonly events = createEmitter<SessionEvents>();
  readonly #owner: SessionOwner;
  #state: SessionState;
  #countdownTicks = 0;

  constructor(owner: SessionOwner, state: SessionState) {
    this.#owner = owner;
    this.#state = state;
  }

  get state(): SessionState {
    return this.#state;
  }

  get isCountingDown(): boolean {
    return this.#countdownTicks > 0;
  }

  /** Replaces what it plays. `changes` are the shell's. */
  load(content: SessionContent, changes?: Partial<GameShellState>): void {
    if (content.driver !== this.#state.driver) this.#state.driver.dispose?.();
    this.#state = sessionState(content);
    this.#countdownTicks = this.#state.countdown * TICKS_PER_COUNT;
    this.publish(changes);
  }

  /** Publishes its state afresh, and has the renderer drop its trails and effects. */
  publish(changes?: Partial<GameShellState>): void {
    const { frames, isShown, update } = this.#owner;
    if (!isShown(this)) return update(changes);
    frames.setState(stillFrame(this.#state.driver.getState(), frames.getState().epoch + 1), true);
    update({ notices: [], ...changes });
  }

  /** Gives the run a new id. Play is not affected. */
  renameRun(id: string): void {
    this.#set({ run: { ...this.#state.run, id } });
  }

  /** Runs whole ticks, and publishes one frame. */
  advance(ticks: number, blend: number): void {
    if (this.isCountingDown) return this.countDown(ticks);
    const { driver, log } = this.#state;
    const last = this.#owner.frames.getState();
    const { previous = last.previous, events, jumped, isSpent, countdown } = driver.advance(ticks);
    // A site's controller may have started another game.
    if (driver !== this.#state.driver || !this.#owner.isShown(this)) return;
    if (countdown !== undefined && countdown !== this.#state.countdown) this.#set({ countdown });
    log.count(events);
    const state = driver.getState();
    this.#showFrame(
      jumped
        ? stillFrame(state, last.epoch + 1)
        : { state, previous, blend, events, epoch: last.epoch },
    );
    if (isSpent) this.pause();
  }

  countDown(ticks: number): void {
    this.#countdownTicks = Math.max(0, this.#countdownTicks - ticks);
    const countdown = Math.ceil(this.#countdownTicks / TICKS_PER_COUNT);
    if (countdown !== this.#state.countdown) this.#set({ countdown });
  }

  /** Changes the game between ticks. Throws if the command is refused. */
  dispatch(command: GameCommand): void {
    const { game, run, driver, log } = this.#state;
    const before = driver.getState();
    log.note(before.tick, game.scoring.entry(before, run)?.notes);
    driver.dispatch(command);
    const state = driver.getState();
    if (state === before) return;
    if (!this.#owner.isShown(this)) return this.#set({ summary: this.#summarize(state) });
    this.#showFrame({ ...this.#owner.frames.getState(), state, events: [] });
  }

  pause(): void {
    const { phase, driver } = this.#state;
    if (phase !== 'running' || !driver.canPause) return;
    this.#set(phaseState(driver, 'paused'));
    this.events.emit('pause', undefined);
  }

  /** Goes on after a pause, or plays on after a win. */
  resume(): void {
    const { phase, driver, game } = this.#state;
    if (phase === 'paused') {
      // Someone who only watches needs no time to get ready.
      const countdown = driver.seat === null ? 0 : COUNTDOWN;
      this.#countdownTicks = countdown * TICKS_PER_COUNT;
      this.#set({ ...phaseState(driver, 'running'), countdown }, { sheet: null });
    } else if (phase === 'ended' && driver.seat !== null) {
      const command = game.scoring.continuation?.(driver.getState());
      if (command) this.dispatch(command);
    }
  }

  /** Tells the features that a run under way is given up. Returns what to tell the player, if anything. */
  end(reason: Exclude<EndReason, 'over'>): string | undefined {
    if (isUnderWay(this.#state)) this.events.emit('runEnding', reason);
    // A listener may have found that the run has ended elsewhere.
    if (!isUnderWay(this.#state)) return;
    const end = describeEnd(this.#state, reason);
    this.events.emit('runEnd', end);
    return end.notices[0];
  }

  #set(changes: Partial<SessionState>, shellChanges?: Partial<GameShellState>): void {
    this.#state = { ...this.#state, ...changes };
    this.#owner.update(shellChanges);
  }

  #summarize(state: GameState): Summary {
    const { game, driver, summary: shown } = this.#state;
    const summary = game.view.summarize(state, driver.seat ?? 0);
    const { score, lives, scores } = shown;
    return driver.showsScore ? summary : { ...summary, score, lives, scores };
  }

  /** The frame goes out before the store is written, since a site's callback may change the game. */
  #showFrame(frame: Frame): void {
    this.#owner.frames.setState(frame, true);
    const summary = this.#summarize(frame.state);
    const { phase, driver } = this.#state;
    if (frame.state.over && phase === 'running') {
      this.events.emit('runEnd', describeEnd(this.#state, 'over'));
      this.#set({ summary, result: this.#result(frame.state), ...phaseState(driver, 'ended') });
    } else if (!frame.state.over && phase === 'ended') {
      this.#set({ summary, result: null, ...phaseState(driver, 'running') });
    } else if (!isSameSummary(summary, this.#state.summary)) {
      this.#set({ summary });
    }
    this.events.emit('frame', frame);
  }

  #result(state: GameState): RunResult {
    const { game, run, driver } = this.#state;
    return {
      detail: {
        ...game.rules.outcome(state, driver.seat ?? 0),
        seed: run.setup.seed,
        durationMs: millisecondsOf(state.tick),
        mode: run.mode,
        ...this.#owner.describeResult(driver),
      },
      isRanked: !!game.scoring.entry(state, run),
      canPlayOn: !!game.scoring.continuation?.(state),
    };
  }
}
