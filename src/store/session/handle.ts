import type { GameState } from '../../game/core/rules.js';
import { freeze } from '../freeze.js';
import type { Session } from './session.js';
import { takeSnapshot } from './snapshot.js';

/** What a game's `ref` holds. */
export interface GameHandle<State extends GameState = GameState> {
  /** Starts a game unless one is under way; resumes a paused one. */
  start(): void;
  pause(): void;
  resume(): void;
  /** Starts a new game at once. */
  restart(): void;
  /** Stops the game and shows the title screen. */
  quit(): void;
  /** Gives the game the keyboard, without scrolling. No other action moves the focus into it. */
  focus(): void;
  /** The engine's state, frozen. */
  getState(): State;
  /** A PNG of the arena as it is now. */
  snapshot(): Promise<Blob>;
}

export function handleOf(session: Session): GameHandle {
  const { start, pause, resume, restart, quit, focus, frames } = session;
  const getState = (): GameState => freeze(frames.getState().state);
  return {
    start,
    pause,
    resume,
    restart,
    quit,
    focus,
    getState,
    snapshot: () => takeSnapshot(session),
  };
}
