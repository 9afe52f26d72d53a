/** Takes a session from one stage of going online to the next, and from one visit to another. */
import type { StoreApi } from 'zustand/vanilla';
import { asError } from '../../store/errors.js';
import type { RoomLink } from '../../store/session/room.js';
import type { Session } from '../../store/session/session.js';
import type { RoomModes } from './mode.js';
import type { RoomProblem } from './problems.js';
import { MESSAGES, packJson, type RoomRequest } from '../roomProtocol.js';
import { savedSeatsOf } from './savedSeats.js';
import type { Destination } from './seatFinder.js';
import type { RoomState } from './state.js';
import { createView, type RoomView } from './view.js';
import { startVisit, type Visit } from './visit.js';

/** A player who did not ask to go back need not hear that there is no seat to go back to. */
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

export function createNavigation(
  session: Session,
  modes: RoomModes,
  store: StoreApi<RoomState>,
): Navigation {
  const { getState: get, setState: set } = store;
  let visit: Visit | undefined;
  let view: RoomView | undefined;
  let destination: Destination | undefined;

  const stageNow = (): RoomLink['stage'] | undefined => session.store.getState().room?.stage;
  const send: Visit['send'] = (type, bytes) => visit?.send(type, bytes);
  const request = (message: RoomRequest): void => send(MESSAGES.request, packJson(message));
  const ready = (): void => setReady(true);
  const leave = (): void => void (stageNow() && moveTo(null));

  /** Ends any visit, and puts the title screen under the given stage. */
  function moveTo(stage: RoomLink['stage'] | null, problem?: RoomProblem): void {
    const isOnTitle = stageNow() !== 'joined' && session.store.getState().phase === 'idle';
    visit?.leave();
    visit = view = undefined;
    session.setRoom(stage && { stage, ready, leave });
    set({ name: get().name, problem }, true);
    session.openSheet(null);
    if (!isOnTitle) session.showTitle(session.leave());
  }

  function setReady(isReady: boolean): void {
    if (!visit || session.store.getState().status === 'playing') return;
    request({ type: 'ready', isReady });
    view?.closeMatch();
  }

  function onMessage(type: number, bytes: Uint8Array): void {
    try {
      if (stageNow() !== 'joined') session.setRoom({ stage: 'joined', ready, leave });
      view?.receive(type, bytes);
    } catch (cause) {
      moveTo('failed', 'otherRules');
      session.warn(asError(cause), '');
    }
  }

  /** A result stays on show, whatever has become of its room. */
  function onEnd(problem: RoomProblem): void {
    const isReturn = destination && 'code' in destination && destination.isReturn;
    if (isReturn && NO_SEAT.includes(problem)) return moveTo(null);
    if (!view?.hasResult()) return moveTo('failed', problem);
    visit = undefined;
    session.setRoom({ stage: 'joined', isClosed: true, ready, leave });
    set({ problem, isReconnecting: false });
  }

  function go(to: Destination): void {
    moveTo('connecting');
    destination = to;
    const { config } = session.store.getState();
    const seats = savedSeatsOf(config);
    if (config.hasController) session.warn(new Error('A controller cannot play in a room.'), '');
    visit = startVisit(to, {
      server: new URL(config.server, globalThis.document?.baseURI),
      game: session.id,
      name: () => get().name,
      seats,
      onEnter(code, id) {
        destination = { code };
        if (view?.id !== id) view = createView({ session, modes, store, seats, code, id, send });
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
      !!visit && !!destination && 'code' in destination && destination.code === code,
  };
}
