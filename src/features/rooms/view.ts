/** Shows what a room sends to one seat: the lobby, or a match. */
import type { StoreApi } from 'zustand/vanilla';
import { Lobby, MatchStart, MESSAGES, unpackJson } from '../../online/roomProtocol.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { SessionContent } from '../../store/session/session.js';
import { createMatch, lobbyContent, type ShownMatch } from './arena.js';
import { modeNamed, type RoomModes } from './mode.js';
import type { SavedSeats } from './savedSeats.js';
import { seatOf, type RoomState } from './state.js';

interface ViewParts {
  readonly shell: GameShell;
  readonly modes: RoomModes;
  readonly store: StoreApi<RoomState>;
  readonly seats: SavedSeats;
  readonly code: string;
  readonly id: string;
  send(type: number, bytes: Uint8Array): void;
  show(content: SessionContent): void;
}

export interface RoomView {
  readonly id: string;
  /** Throws on a message that it cannot read. */
  receive(type: number, bytes: Uint8Array): void;
  /** Goes from a result back to the lobby. */
  closeMatch(): void;
  hasResult(): boolean;
}

export function createView({
  shell,
  modes,
  store,
  seats,
  code,
  id,
  send,
  show,
}: ViewParts): RoomView {
  const { getState: get, setState: set } = store;
  let match: MatchStart | undefined;
  let shown: ShownMatch | undefined;
  let lobbyKey = '';
  let lastMatchId = 0;

  function refreshLobby(): void {
    const { lobby } = get();
    const key = JSON.stringify([lobby?.settings, seatOf(get())]);
    if (!lobby || match || key === lobbyKey) return;
    lobbyKey = key;
    show(lobbyContent(modeNamed(modes, lobby.settings.mode), lobby.settings, seatOf(get())));
  }

  /** One who comes back is sent the last match, in case they missed its end. */
  function begin(start: MatchStart): void {
    const saved = seats.heardIn(id);
    const heard = saved?.match === start.id ? saved : undefined;
    // The server can only guess whether the end arrived.
    if (start.id === lastMatchId || (heard?.isOver ?? start.hasSeenEnd)) return;
    [match, lastMatchId] = [start, start.id];
    if (!heard) seats.noteHeard(id, { match: start.id, tick: 0, isOver: false });
    set({ match });
    shown = createMatch(shell, modeNamed(modes, start.settings.mode), start, {
      heardTick: heard?.tick ?? 0,
      send: (inputs) => send(MESSAGES.inputs, inputs),
      onHeard: (now) => seats.noteHeard(id, now),
    });
    show(shown.content);
    shell.openSheet(null);
  }

  return {
    id,
    receive(type, bytes) {
      if (type === MESSAGES.ticks) return shown?.receive(bytes);
      if (type === MESSAGES.match) return begin(unpackJson(MatchStart, bytes));
      // All at once, since a player whose seat had expired comes back with a new id and no match.
      set({ code, id, match, lobby: unpackJson(Lobby, bytes), isReconnecting: false });
      refreshLobby();
    },
    closeMatch() {
      if (!shown) return;
      [match, shown, lobbyKey] = [undefined, undefined, ''];
      set({ match });
      refreshLobby();
    },
    hasResult: () => !!shown?.isOver(),
  };
}
