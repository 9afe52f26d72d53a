/** A player's stay in one room: getting in, getting back after a drop, and why it ended. */
import { CloseCode } from '@colyseus/sdk';
import { createApi, ServerRefusal } from '../api.js';
import type { ErrorCode } from '../protocol.js';
import { CODE_PATTERN } from './code.js';
import {
  CLOSE_CODES,
  RECONNECT_SECONDS,
  Reservation,
  ROOM_VERSION,
  type RoomSettings,
} from './protocol.js';
import type { SeatTokens } from './seatToken.js';
import { openSocket, type RoomSocket, type SocketHandlers } from './socket.js';

const RETRY_MS = 1000;

/** Each is also the end of its message's name. */
export type RoomProblem =
  | 'badCode'
  | 'noRoom'
  | 'full'
  | 'otherGame'
  | 'otherRules'
  | 'busy'
  | 'down'
  | 'lost'
  | 'removed'
  | 'idle'
  | 'shutdown';

const REFUSALS: Partial<Record<ErrorCode, RoomProblem>> = {
  'not-found': 'noRoom',
  'room-full': 'full',
  'other-game': 'otherGame',
  'other-rules': 'otherRules',
  'rate-limited': 'busy',
  busy: 'busy',
};

const CLOSINGS: Partial<Record<number, RoomProblem>> = {
  [CLOSE_CODES.removed]: 'removed',
  [CLOSE_CODES.idle]: 'idle',
  [CloseCode.SERVER_SHUTDOWN]: 'shutdown',
};

const problemOf = (error: unknown): RoomProblem =>
  (error instanceof ServerRefusal && REFUSALS[error.code]) || 'down';

/** A new room, or one by its code. With `isReturn`, only for the seat that this tab had. */
export type Destination = { settings: RoomSettings } | { code: string; isReturn?: boolean };

export interface VisitPlan extends Omit<SocketHandlers, 'onClose'> {
  readonly server: URL;
  readonly game: string;
  readonly name: string;
  readonly tokens: SeatTokens;
  /** The room has answered, at first or after a drop. */
  onEnter(code: string, id: string): void;
  onDrop(): void;
  onEnd(problem: RoomProblem): void;
}

export type Visit = Pick<RoomSocket, 'send' | 'leave'>;

export function startVisit(destination: Destination, plan: VisitPlan): Visit {
  const { server, game, name, tokens } = plan;
  const requests = new AbortController();
  const api = createApi(server.href, requests.signal);
  const hello = { game, name, version: ROOM_VERSION };
  let socket: RoomSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Set once the room has answered. */
  let seat: { code: string; token: string; keptUntil: number } | undefined;

  function leave(): void {
    requests.abort();
    clearTimeout(timer);
    socket?.leave();
    if (seat) tokens.remove();
  }

  function end(problem: RoomProblem): void {
    if (requests.signal.aborted) return;
    leave();
    plan.onEnd(problem);
  }

  const reserve = (code: string, token?: string): Promise<Reservation> =>
    api.post(`rooms/${code}/seats`, { ...hello, token }, Reservation);

  function connect(reservation: Reservation, token?: string): void {
    if (requests.signal.aborted) return;
    let hasAnswered = false;
    socket = openSocket(server, reservation, token, {
      onPing: plan.onPing,
      onMessage(type, bytes) {
        if (!hasAnswered) {
          hasAnswered = true;
          seat = { code: reservation.roomId, token: socket?.token() ?? '', keptUntil: Infinity };
          tokens.write(seat.code, seat.token);
          plan.onEnter(seat.code, reservation.sessionId);
        }
        plan.onMessage(type, bytes);
      },
      onClose(code) {
        if (CLOSINGS[code] || !seat) return end(CLOSINGS[code] ?? 'down');
        if (!hasAnswered) return tryLater();
        seat.keptUntil = performance.now() + RECONNECT_SECONDS * 1000;
        plan.onDrop();
        comeBack();
      },
    });
  }

  function tryLater(): void {
    if (performance.now() > (seat?.keptUntil ?? 0)) end('lost');
    else if (!requests.signal.aborted) timer = setTimeout(comeBack, RETRY_MS);
  }

  function comeBack(): void {
    const { code, token } = seat as NonNullable<typeof seat>;
    reserve(code, token)
      .then((reservation) => connect(reservation, token))
      .catch((error: unknown) => {
        const problem = problemOf(error);
        if (problem === 'down' || problem === 'busy') tryLater();
        else end(problem === 'otherRules' ? problem : 'lost');
      });
  }

  async function enter(): Promise<void> {
    if ('settings' in destination)
      return connect(await api.post('rooms', { ...hello, ...destination }, Reservation));
    const { code, isReturn } = destination;
    const known = tokens.read();
    if (known?.code === code) {
      try {
        return connect(await reserve(code, known.token), known.token);
      } catch (error) {
        if (problemOf(error) !== 'noRoom') throw error;
        tokens.remove();
        if (isReturn) return end('lost');
      }
    }
    connect(await reserve(code));
  }

  if ('code' in destination && !CODE_PATTERN.test(destination.code))
    queueMicrotask(() => end('badCode'));
  else enter().catch((error: unknown) => end(problemOf(error)));
  return { leave, send: (type, bytes) => socket?.send(type, bytes) };
}
