import type { GameState } from '../../game/core/rules.js';
import { freeze } from '../freeze.js';
import { isInRoom } from './room.js';
import type { Session } from './session.js';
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
  /** Makes a room on the `server`. `onRoomChange` gives its code. */
  createRoom(): void;
  /** Takes a room's code, or a link that holds it. */
  joinRoom(code: string): void;
  leaveRoom(): void;
}

export type RoomActions = Pick<GameHandle, 'createRoom' | 'joinRoom' | 'leaveRoom'>;

export function handleOf(session: Session, roomActions: RoomActions): GameHandle {
  const { start, pause, resume, restart, quit, focus, frames } = session;
  const getState = (): GameState => freeze(frames.getState().state);
  const unlessInRoom = (name: string, act: () => void) => (): void =>
    isInRoom(session.store.getState())
      ? session.warn(new Error(`${name}() is refused in a room, whose match is everyone’s.`), '')
      : act();
  return {
    ...roomActions,
    start,
    pause: unlessInRoom('pause', pause),
    resume,
    restart: unlessInRoom('restart', restart),
    quit,
    focus,
    getState,
    snapshot: () => takeSnapshot(session),
  };
}
