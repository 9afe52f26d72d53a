/** Stands in for an `arkapong-server`. It checks and keeps nothing. */
import { ERROR_STATUSES, type ErrorCode } from '../../src/online/protocol.js';
import type { Reservation } from '../../src/online/roomProtocol.js';
import { ROOMS } from './addresses.js';
import { boardList, ownPlayer, pageOf, rename, replayOf, takeScore, ticketFor } from './boards.js';
import { hostRoom } from './room.js';

const refuse = (code: ErrorCode): Response =>
  Response.json({ error: { code, message: code } }, { status: ERROR_STATUSES[code] });

const reserve = (roomId: string, sessionId: string): Response =>
  Response.json({ roomId, sessionId, processId: 'sample' } satisfies Reservation);

function seatIn(code: string, isReturn: boolean): Response | Promise<never> {
  if (code === ROOMS.silent || (code === ROOMS.dropping && isReturn)) return new Promise(() => {});
  if (code === ROOMS.full) return refuse('room-full');
  return Object.values(ROOMS).includes(code) ? reserve(code, 'guest') : refuse('not-found');
}

export async function answer(request: Request): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  const [, , route, id] = pathname.split('/');
  const body = ['POST', 'PATCH'].includes(request.method) ? await request.json() : {};
  switch (route) {
    case 'boards':
      return Response.json(id ? pageOf(id, searchParams.has('around')) : boardList());
    case 'tickets':
      return Response.json(ticketFor(body.board));
    case 'scores':
      return id ? new Response(replayOf(id)) : Response.json(takeScore(body));
    case 'players':
      if (request.method === 'DELETE') return new Response(null, { status: 204 });
      return Response.json(request.method === 'PATCH' ? rename(body.name) : ownPlayer());
    case 'rooms':
      return id
        ? seatIn(id, !!body.token)
        : reserve(
            body.game === 'arkapong' ? ROOMS.arkapong : ROOMS.rollABall,
            hostRoom(body.settings),
          );
    default:
      return refuse('not-found');
  }
}
