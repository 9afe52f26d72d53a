/** Stands in for an `arkapong-server`. It checks and keeps nothing. */
import { ERROR_STATUSES, type ErrorCode } from '../../src/online/protocol.js';
import { gameOfRoom } from '../../src/online/roomCode.js';
import type { Reservation } from '../../src/online/roomProtocol.js';
import { ROOMS } from './addresses.js';
import {
  boardList,
  boardRules,
  hasBoard,
  ownPlayer,
  pageOf,
  rename,
  replayOf,
  takeScore,
  ticketFor,
} from './boards.js';
import { isLockedOut, levelOf, levelsOf } from './galleries.js';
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
  const [, , route, id, more, level, act] = pathname.split('/');
  const body = ['POST', 'PATCH'].includes(request.method) ? await request.json() : {};
  switch (route) {
    case 'boards':
      if (id && !hasBoard(id)) return refuse('not-found');
      if (id && more) return Response.json(boardRules(id, request.headers.get('Authorization')));
      return Response.json(id ? pageOf(id, searchParams.has('around')) : boardList());
    case 'galleries':
      if (isLockedOut(id as string, searchParams.get('code'))) return refuse('forbidden');
      if (act || request.method === 'DELETE') return new Response(null, { status: 204 });
      return Response.json(level || body.text ? levelOf(level) : levelsOf(id as string));
    case 'tickets':
      return Response.json(ticketFor(body.board));
    case 'scores':
      if (more === 'reports') return new Response(null, { status: 204 });
      return id ? new Response(replayOf(id)) : Response.json(takeScore(body));
    case 'players':
      if (request.method === 'DELETE') return new Response(null, { status: 204 });
      return Response.json(request.method === 'PATCH' ? rename(body.name) : ownPlayer());
    case 'rooms':
      return id
        ? seatIn(id, !!body.token)
        : reserve(
            Object.values(ROOMS).find((code) => gameOfRoom(code) === body.game) as string,
            hostRoom(body.settings),
          );
    default:
      return refuse('not-found');
  }
}
