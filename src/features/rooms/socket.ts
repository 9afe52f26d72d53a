/** One connection to a room, through Colyseus. */
import { CloseCode, Room } from '@colyseus/sdk';
import { MESSAGES, type Reservation } from '../../online/roomProtocol.js';

const PING_MS = 1000;
/** A lost network does not close the socket, so this much silence counts as a disconnection. */
const SILENCE_MS = 4000;
const JOIN_MS = 10_000;

export interface SocketHandlers {
  onMessage(type: number, bytes: Uint8Array): void;
  /** The round trip, in milliseconds. */
  onPing(ms: number): void;
  /** Not called after `leave`. */
  onClose(code: number): void;
}

export interface RoomSocket {
  /** The token that reclaims this seat after a drop. Undefined until the room has answered. */
  token(): string | undefined;
  send(type: number, bytes: Uint8Array): void;
  /** Gives up the seat. Returns whether the room could be told. */
  leave(): boolean;
}

/** The server's own address, unless the room's process has another. */
function endpointOf(server: URL, seat: Reservation, token: string | undefined): string {
  const address = seat.publicAddress ?? server.host + server.pathname.replace(/\/$/, '');
  const query = new URLSearchParams({
    sessionId: seat.sessionId,
    ...(token && { reconnectionToken: token }),
  });
  return `${server.protocol.replace('http', 'ws')}//${address}/${seat.processId}/${seat.roomId}?${query}`;
}

/** Not through Colyseus' `Client`, which would send the host page's cookies and its stored Colyseus token. */
export function openSocket(
  server: URL,
  seat: Reservation,
  token: string | undefined,
  handlers: SocketHandlers,
): RoomSocket {
  const room = new Room(seat.roomId);
  room.roomId = seat.roomId;
  // Colyseus' own reconnection cannot be cancelled, and does not survive a reload.
  room.reconnection.enabled = false;
  let deadline = performance.now() + JOIN_MS;
  let lastCheck = performance.now();
  let [isClosed, isAwaitingPong] = [false, false];

  function close(code?: number): void {
    if (isClosed) return;
    isClosed = true;
    clearInterval(pinger);
    room.removeAllListeners();
    // Ignore everything more from this room, including its warnings.
    room.connection.events.onclose = room.connection.events.onmessage = undefined;
    room.connection.close();
    if (code) handlers.onClose(code);
  }

  function check(): void {
    const now = performance.now();
    // A page that was itself frozen has not yet read what came meanwhile.
    if (now - lastCheck > 2 * PING_MS) deadline = Math.max(deadline, now + SILENCE_MS);
    lastCheck = now;
    if (now > deadline) return close(CloseCode.ABNORMAL_CLOSURE);
    if (isAwaitingPong || !room.reconnectionToken) return;
    isAwaitingPong = true;
    room.ping((ms) => {
      [isAwaitingPong, deadline] = [false, performance.now() + SILENCE_MS];
      handlers.onPing(ms);
    });
  }

  for (const type of [MESSAGES.lobby, MESSAGES.match, MESSAGES.ticks]) {
    room.onMessage(type, (bytes: Uint8Array) => {
      deadline = performance.now() + SILENCE_MS;
      handlers.onMessage(type, bytes);
    });
  }
  room.onLeave(close);
  room.onError(() => close(CloseCode.WITH_ERROR));
  room.connect(endpointOf(server, seat, token), {});
  const pinger = setInterval(check, PING_MS);

  return {
    token: () => room.reconnectionToken?.split(':')[1],
    send(type, bytes) {
      if (room.connection.isOpen) room.sendBytes(type, bytes);
    },
    leave() {
      const { isOpen } = room.connection;
      if (isOpen) void room.leave();
      close();
      return isOpen;
    },
  };
}
