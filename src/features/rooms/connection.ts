/** A player's connection to one room: joining, reconnecting after a drop, and why it ended. */
import { createApi } from '../../online/api.js';
import { CODE_PATTERN } from '../../online/roomCode.js';
import { CLOSINGS, type RoomProblem } from './problems.js';
import { AWAY_MS, type Reservation } from '../../online/roomProtocol.js';
import { createSeatFinder } from './seatFinder.js';
import type { Destination, SeatOffer, OwnSeat, Seeker } from './seatFinder.js';
import { openSocket, type RoomSocket, type SocketHandlers } from './socket.js';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 4000;

export interface ConnectionPlan extends Omit<SocketHandlers, 'onClose'>, Seeker {
  readonly server: URL;
  /** The room has answered, at first or after a drop. The id is a new one if the seat had expired. */
  onEnter(code: string, id: string): void;
  onDrop(): void;
  onEnd(problem: RoomProblem): void;
}

export interface Connection extends Pick<RoomSocket, 'send'> {
  leave(): void;
}

export function connectToRoom(destination: Destination, plan: ConnectionPlan): Connection {
  const { server, game, seats } = plan;
  const requests = new AbortController();
  const finder = createSeatFinder(createApi(server.href, requests.signal), plan);
  let socket: RoomSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Set once the room has answered, or has known a saved token. */
  let seat: OwnSeat | undefined;
  let hasEntered = false;
  /** The sum of the pauses between tries. No clock is read, so time in a frozen page does not count. */
  let waitedMs = 0;

  /** The token is kept while the room may still know it: for the seat, or to keep a removed player out. */
  function stop(problem?: RoomProblem): void {
    requests.abort();
    clearTimeout(timer);
    const isSeatGone = socket?.leave() || problem === 'idle' || problem === 'shutdown';
    if (seat) seats[isSeatGone ? 'remove' : 'release'](seat.id);
  }

  function end(problem: RoomProblem): void {
    if (requests.signal.aborted) return;
    stop(problem);
    plan.onEnd(problem);
  }

  function enter({ roomId: code, sessionId: id }: Reservation): void {
    const token = socket?.token() ?? '';
    if (seat?.id !== id) seats.add(id, { game, code, token });
    seats.hold(id);
    [seat, hasEntered, waitedMs] = [{ code, id, token }, true, 0];
    plan.onEnter(code, id);
  }

  function connect(reservation: Reservation, token?: string): void {
    let hasAnswered = false;
    socket = openSocket(server, reservation, token, {
      onPing: plan.onPing,
      onMessage(type, bytes) {
        if (!hasAnswered) enter(reservation);
        hasAnswered = true;
        plan.onMessage(type, bytes);
      },
      onClose(code) {
        if (CLOSINGS[code] || !hasEntered) return end(CLOSINGS[code] ?? 'down');
        if (!hasAnswered) return tryLater();
        plan.onDrop();
        comeBack();
      },
    });
  }

  function tryLater(): void {
    if (waitedMs >= AWAY_MS) return end('lost');
    const pause = Math.min(FIRST_RETRY_MS + waitedMs / 10, LONGEST_RETRY_MS);
    waitedMs += pause;
    timer = setTimeout(comeBack, pause);
  }

  function take(offer: SeatOffer): void {
    if ('reservation' in offer) {
      const { reservation, token } = offer;
      if (token) seat = { code: reservation.roomId, id: reservation.sessionId, token };
      if (!requests.signal.aborted) connect(reservation, token);
      else if (!hasEntered) stop();
    } else if (!hasEntered) end(offer.problem);
    else if (offer.problem !== 'down' && offer.problem !== 'busy')
      end(offer.problem === 'noRoom' ? 'lost' : offer.problem);
    else if (!requests.signal.aborted) tryLater();
  }

  /** A browser throws if the page may not open the socket. */
  const follow = (offer: Promise<SeatOffer>): void =>
    void offer.then(take).catch(() => end('down'));
  const comeBack = (): void => follow(finder.findAgain(seat as OwnSeat));

  if ('code' in destination && !CODE_PATTERN.test(destination.code))
    queueMicrotask(() => end('badCode'));
  else follow(finder.find(destination));
  return {
    send: (type, bytes) => socket?.send(type, bytes),
    leave: () => void (requests.signal.aborted || stop()),
  };
}
