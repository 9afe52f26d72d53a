/** What a player can do about rooms. The screens call it, and read its store. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { CODE_PATTERN, plainCode } from '../../online/roomCode.js';
import type { RoomSettings } from '../../online/roomProtocol.js';
import type { GameShell } from '../../store/session/gameShell.js';
import { isInMatch, isUnderWay } from '../../store/session/state.js';
import type { RoomModes } from './mode.js';
import { createNavigation, type RoomMoves } from './navigation.js';
import { allowedModes, firstSettings } from './settings.js';
import type { RoomState } from './state.js';

export interface Rooms extends RoomMoves {
  readonly store: StoreApi<RoomState>;
  /** The modes that this site lets a host choose. */
  modes(): string[];
  create(): void;
  join(code: string, options?: { isReturn?: boolean }): void;
  rename(name: string): void;
  /** Only the room's host may call these two. */
  choose(changes: Partial<RoomSettings>): void;
  remove(id: string): void;
}

export function createRooms(shell: GameShell, modes: RoomModes): Rooms {
  const store = createStore<RoomState>(() => ({ name: '' }));
  const { getState: get, setState: set } = store;
  const { go, isHeadingFor, request, ...moves } = createNavigation(shell, modes, store);

  return {
    store,
    ...moves,
    modes: () => allowedModes(shell, modes),
    create: () => go({ settings: firstSettings(shell, modes) }),
    join(given, options) {
      const code = plainCode(given);
      const state = shell.store.getState();
      // A malformed code must not end the current game or room.
      if (!CODE_PATTERN.test(code) && (isUnderWay(state.local) || isInMatch(state)))
        return shell.warn(new Error(state.config.messages['room.problem.badCode']));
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
