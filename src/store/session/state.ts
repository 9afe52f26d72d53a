/** What React reads: only what is shown as DOM. */
import { isReducedMotion, type ShellState } from '../shell/state.js';
import type { GameResult, Status } from '../types.js';
import type { Driver } from './drivers/driver.js';
import type { GameModel, GameTypes, Run, RunTicket } from './model.js';
import type { RunLog } from './runLog.js';

/** Whether the driver is being advanced. For a seated player, the public `status` follows it. */
export type Phase = 'idle' | 'running' | 'paused' | 'ended';

/** How a run ended. */
export interface RunResult {
  /** What `onGameOver` is told. */
  readonly detail: Omit<GameResult, 'game'>;
  /** Games like it have a table. */
  readonly isRanked: boolean;
  readonly canPlayOn: boolean;
}

export interface SessionState<T extends GameTypes = GameTypes> {
  /** The definition of its mode. */
  readonly game: GameModel<T>;
  readonly run: Run<T>;
  readonly driver: Driver<T>;
  readonly log: RunLog;
  readonly phase: Phase;
  readonly status: Status;
  /** Keeps its identity until one of its values changes. */
  readonly summary: T['summary'];
  /** The number on show before a resumed game goes on: 3, 2, 1, and 0 for none. */
  readonly countdown: number;
  /** Null unless the phase is `ended`. */
  readonly result: RunResult | null;
}

/** Work that the player waits for. Nothing plays meanwhile. */
export interface Loading {
  /** The message `opening.<subject>` names it. */
  readonly subject: string;
  /** From 0 to 1. */
  readonly progress: number;
  /** `reason` is the message for a failure that trying again cannot mend. */
  readonly failure?: { readonly error: Error; readonly reason?: string; retry(): void };
  onCancel?(): void;
}

/** What a feature shows in place of the player's own game, which waits meanwhile. */
export interface Takeover {
  /**
   * `dialog` lies over the title screen. `watch` shows a session that the player has no seat in.
   * `match` shows one that they play in, and refuses any other game until it is closed.
   */
  readonly kind: 'dialog' | 'watch' | 'match';
  close(): void;
  /** In a match, what Start and Restart do. */
  start?(): void;
  /** What a key or button does in place of the usual. `key` is left out unless a key was pressed. */
  handlerOf?(action: 'pause' | 'restart' | 'quit', key?: string): (() => void) | undefined;
}

/** What a feature has the title screen lead with, in place of a new game. */
export interface Offer {
  /** That of the run that it would go on with. */
  readonly ticket?: RunTicket;
  accept(): void;
  /** The player wants a new game instead. Call `next` to start it. */
  decline(next: () => void): void;
}

/** The shell's state, and that of the session on show. */
export interface GameShellState<T extends GameTypes = GameTypes>
  extends ShellState, SessionState<T> {
  /** The player's own session, whichever is on show. */
  readonly local: SessionState<T>;
  readonly takeover: Takeover | null;
  readonly loading: Loading | null;
  readonly offer: Offer | null;
}

/** True for a shell with a game. The picker and the editor have none. */
export const hasGame = (state: ShellState): state is GameShellState => 'driver' in state;

export const isWatching = ({ takeover }: GameShellState): boolean => takeover?.kind === 'watch';

export const isInMatch = ({ takeover }: GameShellState): boolean => takeover?.kind === 'match';

/** The state as if the player's own session were on show. */
export const localState = <T extends GameTypes>(state: GameShellState<T>): GameShellState<T> =>
  state.takeover ? { ...state, ...state.local } : state;

/** The state of the game that the player plays in: their own or a match, but not one that they watch. */
export const playedState = <T extends GameTypes>(state: GameShellState<T>): GameShellState<T> =>
  isWatching(state) ? localState(state) : state;

/** Whether a game is under way, paused or not. */
export const isUnderWay = ({ status }: { status: Status }): boolean =>
  status === 'playing' || status === 'paused';

export const isFixedMode = ({ modes }: Pick<GameModel, 'modes'>, mode: string): boolean =>
  !!modes?.fixed?.[mode];

const takesOffers = ({ status, takeover, config }: GameShellState): boolean =>
  status === 'ready' && !takeover && !config.hasController;

export const offerOf = (state: GameShellState): Offer | null =>
  takesOffers(state) ? state.offer : null;

/** The level that the player has reached, if a new game would start before it. */
export function offeredLevel(state: GameShellState): number | undefined {
  const { game, run, summary, records, config } = state;
  if (!takesOffers(state) || isFixedMode(game, run.mode) || config.locked.includes('level')) return;
  const furthest = game.scoring.furthestLevel?.(records.awards, run, summary) ?? 0;
  return furthest > ((run.setup as { level?: number }).level ?? 1) ? furthest : undefined;
}

/** Whether the game needs animation frames. */
export const isRunning = (state: GameShellState): boolean =>
  state.phase === 'running' &&
  !state.error &&
  !state.isResting &&
  !state.isRendererLoading &&
  !state.loading &&
  state.driver.canRun({ onScreen: state.onScreen, reducedMotion: isReducedMotion(state) });

/** Whether giving it the focus would start a game. */
export const startsOnFocus = (state: ShellState): boolean =>
  hasGame(state) && state.driver.yieldsToPlayer;

/** Whether something that is watched, or the loading screen, hides the player's game. */
export const isCovered = (state: ShellState): boolean =>
  hasGame(state) && (isWatching(state) || !!state.loading);

/** A game that nobody is playing is only two stops for Tab: its root, and its toolbar. */
export const isSkippedByTab = (state: ShellState): boolean =>
  hasGame(state) &&
  state.status === 'ready' &&
  !state.sheet &&
  !state.question &&
  (!state.focused || state.isPassingThrough);
