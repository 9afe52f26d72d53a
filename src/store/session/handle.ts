import type { GameState } from '../../game/core/rules.js';
import { freeze } from '../freeze.js';
import type { GameShell } from './gameShell.js';
import { takeSnapshot } from './snapshot.js';

/** What a game's `ref` holds. */
export interface GameHandle<State extends GameState = GameState> {
  /** Starts a game unless one is under way; resumes a paused one. In a room, says that the player is ready. */
  start(): void;
  pause(): void;
  resume(): void;
  /** Starts a new game at once. */
  restart(): void;
  /** Stops the game and shows the title screen. It leaves a room. */
  quit(): void;
  /** Gives the game the keyboard, without scrolling. No other action moves the focus into it. */
  focus(): void;
  /** The engine's state, frozen. */
  getState(): State;
  /** A PNG of the arena as it is now. */
  snapshot(): Promise<Blob>;
}

export function handleOf(shell: GameShell): GameHandle {
  const { start, pause, resume, restart, quit, focus, frames, plugins } = shell;
  const getState = (): GameState => freeze(frames.getState().state);
  const snapshot = (): Promise<Blob> => takeSnapshot(shell);
  return Object.assign(
    { start, pause, resume, restart, quit, focus, getState, snapshot },
    ...plugins.getState().map(({ handle }) => handle),
  );
}
