import { useMemo } from 'react';
import type { GameState } from '../../game/core/rules.js';
import { useSnapshot } from '../../store/hooks/useSnapshot.js';
import { handleOf, type GameHandle, type RoomActions } from '../../store/session/handle.js';
import type { GameSession } from '../games/definition.js';
import { leaveRoom, withRooms } from '../rooms/load.js';
import { useSession } from './useSession.js';

const roomActionsOf = (session: GameSession): RoomActions => ({
  createRoom: () => withRooms(session, (rooms) => rooms.create()),
  joinRoom: (code) => withRooms(session, (rooms) => rooms.join(String(code))),
  leaveRoom: () => leaveRoom(session),
});

/** A game's `ref`: the shared actions and the game's own, with any getters kept live. */
export const createGameHandle = (session: GameSession): GameHandle =>
  Object.assign(
    session.game.api.extendHandle?.(session) ?? {},
    handleOf(session, roomActionsOf(session)),
  );

/** Each game exports this and the next with its own types. */
export function useAnyGame<Snapshot, T>(selector: (game: Snapshot) => T): T {
  const session = useSession();
  const handle = useMemo(() => createGameHandle(session), [session]);
  return useSnapshot(session, handle, selector);
}

export const useAnyGameState = <State extends GameState, T>(selector: (state: State) => T): T =>
  useAnyGame((game: GameHandle<State>) => selector(game.getState()));
