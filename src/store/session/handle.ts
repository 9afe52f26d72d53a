import type { GameState } from '../../game/core/rules.js';
import type { Session } from './session.js';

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
}

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

export function handleOf(session: Session): GameHandle {
  const { start, pause, resume, restart, quit, focus, frames } = session;
  const getState = (): GameState => freeze(frames.getState().state);
  return { start, pause, resume, restart, quit, focus, getState };
}
