/** Works out which of a site's callbacks a change of state calls. */
import type { ModeOf } from '../../games.js';
import { isShallowEqual } from '../isShallowEqual.js';
import type { CallbackCall } from '../shell/host.js';
import type { ShellState } from '../shell/state.js';
import type {
  BeforeStart,
  GameResult,
  GameSettings,
  ReplayDetail,
  RoomDetail,
  Status,
} from '../types.js';
import { playedState, type GameShellState } from './state.js';

export interface GameCallbacks<
  Result extends GameResult = GameResult,
  Mode extends string = ModeOf,
> {
  /** Asked before each new game, which waits for a promise. `false` keeps the title screen, and `{ seed }` sets the seed. */
  onBeforeStart?: BeforeStart | null;
  onScoreChange?(detail: { game: string; score: number; scores?: number[] }): void;
  onStatusChange?(detail: { game: string; status: Status }): void;
  /** The game has turned to another mode, by the player's choice or the site's. */
  onModeChange?(detail: { game: string; mode: Mode }): void;
  onGameOver?(detail: Result): void;
  /** The player has changed a setting in this game, or muted it. */
  onSettingsChange?(detail: { game: string; settings: GameSettings }): void;
  /** The player has begun or stopped watching a replay. */
  onReplayChange?(detail: ReplayDetail): void;
  /** The player has entered or left a room, or its players have changed. */
  onRoomChange?(detail: RoomDetail): void;
  /** A bad prop or a runtime error. The game's box shows its message too. */
  onError?(detail: { game: string; error: Error }): void;
}

/** `before` is undefined on mounting. */
export function errorCalls({ error, warning }: ShellState, before?: ShellState): CallbackCall[] {
  const calls: CallbackCall[] = [];
  if (error && error.message !== before?.error?.message) calls.push(['onError', { error }]);
  if (warning && warning !== before?.warning) calls.push(['onError', { error: warning }]);
  return calls;
}

/** A replay that is being watched changes the status, and nothing else that a site hears of. */
export function progressCalls(now: GameShellState, before: GameShellState): CallbackCall[] {
  const [own, ownBefore] = [playedState(now), playedState(before)];
  const { score, scores } = own.summary;
  const calls: CallbackCall[] = [];
  // Until the first run there is a placeholder, which has no id.
  if (ownBefore.run.id && own.run.mode !== ownBefore.run.mode)
    calls.push(['onModeChange', { mode: own.run.mode }]);
  const isReported = !own.run.isForeign;
  const hasNewScore =
    score !== ownBefore.summary.score || !isShallowEqual(scores, ownBefore.summary.scores);
  if (isReported && (hasNewScore || ownBefore.run.isForeign)) {
    calls.push(['onScoreChange', { score, ...(scores && { scores: [...scores] }) }]);
  }
  if (now.status !== before.status) calls.push(['onStatusChange', { status: now.status }]);
  if (isReported && own.status === 'over' && ownBefore.status !== 'over' && own.result) {
    calls.push(['onGameOver', own.result.detail]);
  }
  return calls;
}
