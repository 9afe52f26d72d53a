/** A session's way into rooms and out again. The screens read its store. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { asError } from '../../store/errors.js';
import type { RoomLink } from '../../store/session/room.js';
import type { Session } from '../../store/session/session.js';
import { isUnderWay, ownState } from '../../store/session/state.js';
import { showLobby, showMatch, type ShownMatch } from './arena.js';
import { CODE_PATTERN, plainCode } from './code.js';
import type { RoomMode, RoomModes } from './mode.js';
import { Lobby, MatchStart, MESSAGES, packJson, unpackJson } from './protocol.js';
import type { RoomRequest, RoomSettings } from './protocol.js';
import { seatTokensOf } from './seatToken.js';
import { startVisit, type Destination, type RoomProblem, type Visit } from './visit.js';

export interface RoomState {
  /** What the player has typed, for the others to see. It is kept for the visit only. */
  readonly name: string;
  readonly problem?: RoomProblem;
  readonly code?: string;
  /** The player's own, among the lobby's seats. */
  readonly id?: string;
  readonly lobby?: Lobby;
  /** The match on show, which may be over. */
  readonly match?: MatchStart;
  /** The round trip, in milliseconds. */
  readonly ping?: number;
  readonly isReconnecting?: boolean;
}

export interface Rooms {
  readonly store: StoreApi<RoomState>;
  /** The modes that this site lets a host choose. */
  modes(): string[];
  /** Shows the choice of making a room or joining one. */
  open(): void;
  create(): void;
  join(code: string, options?: { isReturn?: boolean }): void;
  /** Goes back to where the last failure was, or to the room that was lost. */
  retry(): void;
  setReady(isReady: boolean): void;
  rename(name: string): void;
  /** These two are the host's. */
  choose(changes: Partial<RoomSettings>): void;
  remove(id: string): void;
  leave(): void;
}

/** The player's seat in the match on show, or else in the next. */
export const seatOf = ({ match, lobby, id }: RoomState): number =>
  match?.seat ?? Math.max(0, lobby?.seats.findIndex((seat) => seat.id === id) ?? 0);

export function createRooms(session: Session, allModes: RoomModes): Rooms {
  const store = createStore<RoomState>(() => ({ name: '' }));
  const { getState: get, setState: set } = store;
  let visit: Visit | undefined;
  let destination: Destination | undefined;
  let shown: ShownMatch | undefined;
  let lobbyKey = '';
  let lastMatchId = 0;

  const stageNow = (): RoomLink['stage'] | undefined => session.store.getState().room?.stage;
  const request = (message: RoomRequest): void => visit?.send(MESSAGES.request, packJson(message));

  function modeNamed(name: string): RoomMode {
    if (!Object.hasOwn(allModes, name)) throw new Error(`The room plays an unknown mode, ${name}.`);
    return allModes[name] as RoomMode;
  }

  function modes(): string[] {
    const all = Object.keys(allModes);
    const allowed = all.filter((mode) => session.store.getState().config.modes.includes(mode));
    return allowed.length > 0 ? allowed : all.slice(0, 1);
  }

  /** From the site's props and the player's own settings. */
  function firstSettings(): RoomSettings {
    const { config, run, settings } = session.store.getState();
    const mode = modes().includes(run.mode) ? run.mode : (modes()[0] as string);
    const chosen = Object.entries(config.setups[mode] ?? {}).filter(([name]) =>
      modeNamed(mode).rules.choices.includes(name),
    );
    return { ...Object.fromEntries(chosen), mode, difficulty: settings.difficulty, bots: 0 };
  }

  /** Ends any visit, and puts the title screen under the given stage. */
  function moveTo(stage: RoomLink['stage'] | null, problem?: RoomProblem): void {
    const isOnTitle = stageNow() !== 'joined' && session.store.getState().phase === 'idle';
    visit?.leave();
    [visit, shown, lobbyKey, lastMatchId] = [undefined, undefined, '', 0];
    session.setRoom(stage && { stage, ready, leave });
    set({ name: get().name, problem }, true);
    session.openSheet(null);
    if (!isOnTitle) session.showTitle(session.leave());
  }

  function leave(): void {
    if (stageNow()) moveTo(null);
  }

  function refreshLobby(): void {
    const { lobby } = get();
    const key = JSON.stringify([lobby?.settings, seatOf(get())]);
    if (!lobby || shown || key === lobbyKey) return;
    lobbyKey = key;
    showLobby(session, modeNamed(lobby.settings.mode), lobby.settings, seatOf(get()));
  }

  function setReady(isReady: boolean): void {
    const { status } = session.store.getState();
    if (status === 'playing') return;
    request({ type: 'ready', isReady });
    if (!shown) return;
    [shown, lobbyKey] = [undefined, ''];
    set({ match: undefined });
    refreshLobby();
  }

  const ready = (): void => setReady(true);

  function onMessage(type: number, bytes: Uint8Array): void {
    if (type === MESSAGES.ticks) return shown?.receive(bytes);
    if (type === MESSAGES.lobby) {
      if (stageNow() !== 'joined') session.setRoom({ stage: 'joined', ready, leave });
      set({ lobby: unpackJson(Lobby, bytes) });
      return refreshLobby();
    }
    const match = unpackJson(MatchStart, bytes);
    // One who comes back is sent the last match, in case they missed its end.
    if (match.id === lastMatchId || match.hasSeenEnd) return;
    lastMatchId = match.id;
    set({ match });
    const send = (inputs: Uint8Array): void => visit?.send(MESSAGES.inputs, inputs);
    const own = visit;
    const begun = showMatch(session, modeNamed(match.settings.mode), match, send);
    // A site's callback may have left the room meanwhile.
    if (visit === own) shown = begun;
  }

  function go(to: Destination): void {
    moveTo('connecting');
    destination = to;
    const { config } = session.store.getState();
    if (config.hasController) session.warn(new Error('A controller cannot play in a room.'), '');
    visit = startVisit(to, {
      server: new URL(config.server, globalThis.document?.baseURI),
      game: session.id,
      name: get().name,
      tokens: seatTokensOf(session.id, config),
      onEnter(code, id) {
        destination = { code };
        set({ code, id, isReconnecting: false });
      },
      onMessage(type, bytes) {
        try {
          onMessage(type, bytes);
        } catch (cause) {
          moveTo('failed', 'otherRules');
          session.warn(asError(cause), '');
        }
      },
      onPing: (ping) => set({ ping }),
      onDrop: () => set({ isReconnecting: true }),
      // A seat that has lapsed since the page was last open is nothing to tell of.
      onEnd: (problem) =>
        destination === to && 'isReturn' in to && to.isReturn
          ? moveTo(null)
          : moveTo('failed', problem),
    });
  }

  return {
    store,
    modes,
    leave,
    setReady,
    open: () => moveTo('entry'),
    create: () => go({ settings: firstSettings() }),
    join(given, options) {
      const code = plainCode(given);
      const state = session.store.getState();
      // No game or room is given up for what cannot be a code.
      if (!CODE_PATTERN.test(code) && (isUnderWay(ownState(state)) || stageNow() === 'joined'))
        return session.warn(new Error(state.config.messages['room.problem.badCode']));
      const isOnTheWay = stageNow() === 'connecting' || stageNow() === 'joined';
      if (!(isOnTheWay && destination && 'code' in destination && destination.code === code))
        go({ code, ...options });
    },
    retry: () =>
      destination && go('code' in destination ? { code: destination.code } : destination),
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
