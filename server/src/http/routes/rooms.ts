/** Colyseus' matchmaking, behind our own checks and limits. A room is only ever found by its code. */
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import type { Logger } from 'pino';
import * as v from 'valibot';
import { GAMES } from '../../../../src/games.js';
import { CODE_ALPHABET, CODE_LENGTH, CODE_PATTERN } from '../../../../src/online/roomCode.js';
import {
  CreateRequest,
  JoinRequest,
  Reservation,
  ROOM_VERSION,
} from '../../../../src/online/roomProtocol.js';
import { Refusal } from '../../refusal.js';
import type { RoomOptions } from '../../rooms/gameRoom.js';
import { PROBE_MS } from '../../rooms/liveness.js';
import { rulesFor } from '../../rooms/modes.js';
import type { SeatedRoom, SeatRefusal, SeatRequest } from '../../rooms/seatedRoom.js';
import { route, type Reply } from '../route.js';

export const ROOM_TYPE = 'game';
const MATCHMAKING_MS = 8000;
/** A room may first ping the socket that has the seat. */
const ROOM_CALL_MS = PROBE_MS + 1500;
/** Longer than it takes to ask a room in another process. */
const UNKNOWN_TOKEN_MS = 100;
const RETRY_SECONDS = 30;

const REFUSALS: Record<SeatRefusal, ConstructorParameters<typeof Refusal>> = {
  unknown: ['not-found', 'There is no such room, or no such seat in it.'],
  full: ['room-full', 'That room is full.'],
  inUse: ['room-full', 'That seat’s socket is still connected.'],
  removed: ['forbidden', 'The host has removed this player.'],
  closing: ['busy', 'That room is closing.', RETRY_SECONDS],
};

const SEAT = [
  { status: 200, description: 'A seat, kept for 15 s for a WebSocket to take.', body: Reservation },
];

const letterOf = (game: string): string => GAMES.find(({ id }) => id === game)?.roomLetter ?? '';

function checkVersion(version: number): void {
  if (version !== ROOM_VERSION)
    throw new Refusal('other-rules', `This server’s rooms are of version ${ROOM_VERSION}.`);
}

async function freeCode(game: string): Promise<string> {
  let code = letterOf(game);
  while (code.length < CODE_LENGTH) code += CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
  return (await matchMaker.driver.findOne({ roomId: code })) ? freeCode(game) : code;
}

const unavailable = (): Refusal =>
  new Refusal('unavailable', 'Rooms cannot be reached just now.', RETRY_SECONDS);

/** A room in another process cannot be asked while Redis is away. */
async function inTime(log: Logger, reserve: () => Promise<unknown>): Promise<Reply> {
  const timeout = sleep(MATCHMAKING_MS, null, { ref: false });
  const reservation = await Promise.race([reserve(), timeout]).catch((err: unknown) => {
    if (err instanceof Refusal) throw err;
    log.warn({ err }, 'A seat could not be reserved');
  });
  if (!reservation) throw unavailable();
  return { body: v.parse(Reservation, reservation) };
}

async function reserveIn(room: IRoomCache, request: SeatRequest): Promise<unknown> {
  const admission = await matchMaker
    .remoteRoomCall<SeatedRoom, 'admit'>(room.roomId, 'admit', [request], ROOM_CALL_MS)
    // The error is not logged, since it may quote the token.
    .catch(() => Promise.reject(unavailable()));
  if ('refusal' in admission) throw new Refusal(...REFUSALS[admission.refusal]);
  return matchMaker.buildSeatReservation(room, admission.id);
}

async function join(code: string, request: SeatRequest): Promise<unknown> {
  const room = await matchMaker.driver.findOne({ roomId: code });
  if (!room) throw new Refusal(...REFUSALS.unknown);
  return reserveIn(room, request);
}

/** It is outside the limit on joins, so a wrong token must not show whether the room exists, even by its timing. */
function rejoin(code: string, request: SeatRequest): Promise<unknown> {
  const delay = sleep(UNKNOWN_TOKEN_MS);
  return join(code, request).catch((error: unknown) => delay.then(() => Promise.reject(error)));
}

export const ROOM_ROUTES = [
  route({
    method: 'post',
    path: '/v1/rooms',
    summary: 'Make a room. Its code is the `roomId`',
    body: CreateRequest,
    replies: SEAT,
    async handle({ body: { game, version, name, settings }, caller }, { capacity, limits, log }) {
      checkVersion(version);
      rulesFor(game, settings);
      await limits.rooms.count(caller.address);
      const isStopping = matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN;
      if (isStopping || capacity.isFull(matchMaker.stats.local.roomCount))
        throw new Refusal('busy', 'This process takes no more rooms.', RETRY_SECONDS);
      return inTime(log, async () => {
        const options: RoomOptions = { code: await freeCode(game), game, settings };
        return reserveIn(await matchMaker.createRoom(ROOM_TYPE, options), { name });
      });
    },
  }),
  route({
    method: 'post',
    path: '/v1/rooms/:code/seats',
    summary: 'Join a room, or take a seat in it back',
    params: v.object({ code: v.pipe(v.string(), v.regex(CODE_PATTERN, 'Expected a room’s code')) }),
    body: JoinRequest,
    replies: SEAT,
    async handle(
      { params: { code }, body: { game, version, name, token }, caller },
      { limits, log },
    ) {
      checkVersion(version);
      if (code[0] !== letterOf(game))
        throw new Refusal('other-game', `That is no room of ${game}.`);
      if (token !== undefined) return inTime(log, () => rejoin(code, { name, token }));
      await limits.joins.count(caller.address);
      return inTime(log, () => join(code, { name }));
    },
  }),
];
