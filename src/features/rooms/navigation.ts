/** Takes a shell from one stage of going online to the next, and from one connection to another. */
import type { StoreApi } from 'zustand/vanilla';
import { MESSAGES, packJson, type RoomRequest } from '../../online/roomProtocol.js';
import { asError } from '../../store/errors.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { SessionContent } from '../../store/session/session.js';
import type { Takeover } from '../../store/session/state.js';
import { connectToRoom, type Connection } from './connection.js';
import type { RoomModes } from './mode.js';
import type { RoomProblem } from './problems.js';
import { savedSeatsOf } from './savedSeats.js';
import type { Destination } from './seatFinder.js';
import type { RoomState } from './state.js';
import { createView, type RoomView } from './view.js';

/** An automatic rejoin that finds no seat fails silently. */
const NO_SEAT: readonly RoomProblem[] = ['noRoom', 'full', 'elsewhere'];

export interface RoomMoves {
  /** Shows the choice of making a room or joining one. */
  open(): void;
  /** Goes back to where the last failure was, or to the room that was lost. */
  retry(): void;
  setReady(isReady: boolean): void;
  leave(): void;
}

interface Navigation extends RoomMoves {
  go(to: Destination): void;
  /** Whether the player is in that room, or on the way to it. */
  isHeadingFor(code: string): boolean;
  request(message: RoomRequest): void;
}

/** The room's screens before it is joined, which lie over the title screen. */
const dialogOver = (close: () => void): Takeover => ({
  kind: 'dialog',
  close,
  handlerOf: (action, key = 'Escape') =>
    action === 'pause' && key === 'Escape' ? close : undefined,
});

/** In play, Pause and Quit open the menu, which asks before the match is left. */
const matchOver = (shell: GameShell, close: () => void, start: () => void): Takeover => ({
  kind: 'match',
  close,
  start,
  handlerOf: (action) =>
    action !== 'restart' && shell.store.getState().status === 'playing'
      ? () => shell.openSheet('menu')
      : undefined,
});

export function createNavigation(
  shell: GameShell,
  modes: RoomModes,
  store: StoreApi<RoomState>,
): Navigation {
  const { getState: get, setState: set } = store;
  let connection: Connection | undefined;
  let view: RoomView | undefined;
  let destination: Destination | undefined;

  const send: Connection['send'] = (type, bytes) => connection?.send(type, bytes);
  const request = (message: RoomRequest): void => send(MESSAGES.request, packJson(message));
  const leave = (): void => void (get().stage && moveTo(undefined));
  const [dialog, match] = [dialogOver(leave), matchOver(shell, leave, () => setReady(true))];
  const show = (content: SessionContent): void =>
    shell.takeOver(match, shell.createSession(content));

  /** Ends any connection, and puts the title screen under the given stage. */
  function moveTo(stage: RoomState['stage'], problem?: RoomProblem): void {
    const isOnTitle = get().stage !== 'joined' && shell.store.getState().phase === 'idle';
    connection?.leave();
    connection = view = undefined;
    shell.takeOver(stage ? dialog : null);
    set({ name: get().name, stage, problem }, true);
    shell.openSheet(null);
    if (!isOnTitle) shell.runs.showTitle(shell.leave());
  }

  function setReady(isReady: boolean): void {
    if (!connection || shell.store.getState().status === 'playing') return;
    request({ type: 'ready', isReady });
    view?.closeMatch();
  }

  function onMessage(type: number, bytes: Uint8Array): void {
    try {
      if (get().stage !== 'joined') set({ stage: 'joined' });
      view?.receive(type, bytes);
    } catch (cause) {
      moveTo('failed', 'otherRules');
      shell.warn(asError(cause), '');
    }
  }

  /** A result stays on show, whatever has become of its room. */
  function onEnd(problem: RoomProblem): void {
    const isReturn = destination && 'code' in destination && destination.isReturn;
    if (isReturn && NO_SEAT.includes(problem)) return moveTo(undefined);
    if (!view?.hasResult()) return moveTo('failed', problem);
    connection = undefined;
    set({ problem, isReconnecting: false });
  }

  function go(to: Destination): void {
    moveTo('connecting');
    destination = to;
    const { config } = shell.store.getState();
    const seats = savedSeatsOf(config);
    if (config.hasController) shell.warn(new Error('A controller cannot play in a room.'), '');
    connection = connectToRoom(to, {
      server: new URL(config.server, globalThis.document?.baseURI),
      game: shell.id,
      name: () => get().name,
      seats,
      onEnter(code, id) {
        destination = { code };
        if (view?.id !== id)
          view = createView({ shell, modes, store, seats, code, id, send, show });
      },
      onMessage,
      onPing: (ping) => set({ ping }),
      onDrop: () => set({ isReconnecting: true }),
      onEnd,
    });
  }

  return {
    go,
    leave,
    request,
    setReady,
    open: () => moveTo('entry'),
    retry: () =>
      destination && go('code' in destination ? { code: destination.code } : destination),
    isHeadingFor: (code) =>
      !!connection && !!destination && 'code' in destination && destination.code === code,
  };
}
