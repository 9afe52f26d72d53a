/** What a player can do about rooms. The screens call it, and read its store. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { isInRoom } from '../../store/session/room.js';
import type { Session } from '../../store/session/session.js';
import { isUnderWay, ownState } from '../../store/session/state.js';
import { CODE_PATTERN, plainCode } from '../roomCode.js';
import type { RoomModes } from './mode.js';
import { createNavigation, type RoomMoves } from './navigation.js';
import type { RoomSettings } from '../roomProtocol.js';
import { allowedModes, firstSettings } from './settings.js';
import type { RoomState } from './state.js';

export interface Rooms extends RoomMoves {
  readonly store: StoreApi<RoomState>;
  /** The modes that this site lets a host choose. */
  modes(): string[];
  create(): void;
  join(code: string, options?: { isReturn?: boolean }): void;
  rename(name: string): void;
  /** These two are the host's. */
  choose(changes: Partial<RoomSettings>): void;
  remove(id: string): void;
}

export function createRooms(session: Session, modes: RoomModes): Rooms {
  const store = createStore<RoomState>(() => ({ name: '' }));
  const { getState: get, setState: set } = store;
  const { go, isHeadingFor, request, ...moves } = createNavigation(session, modes, store);

  return {
    store,
    ...moves,
    modes: () => allowedModes(session, modes),
    create: () => go({ settings: firstSettings(session, modes) }),
    join(given, options) {
      const code = plainCode(given);
      const state = session.store.getState();
      // No game or room is given up for what cannot be a code.
      if (!CODE_PATTERN.test(code) && (isUnderWay(ownState(state)) || isInRoom(state)))
        return session.warn(new Error(state.config.messages['room.problem.badCode']));
      if (!isHeadingFor(code)) go({ code, ...options });
    },
    rename(name) {
      set({ name });
      request({ type: 'name', name });
    },
    choose(changes) {
      const { lobby } = get();
      if (!lobby) return;
      const settings = { ...lobby.settings, ...changes };
      // At once, so that a second press builds on the first.
      set({ lobby: { ...lobby, settings } });
      request({ type: 'settings', settings });
    },
    remove: (id) => request({ type: 'remove', id }),
  };
}
