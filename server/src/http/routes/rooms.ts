/** Colyseus' matchmaking, behind our own checks and limits. A room is only ever found by its code. */
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { GAMES } from '../../../../src/games.js';
import { CODE_ALPHABET, CODE_LENGTH, CODE_PATTERN } from '../../../../src/online/rooms/code.js';
import {
  CreateRequest,
  JoinRequest,
  Reservation,
  ROOM_VERSION,
} from '../../../../src/online/rooms/protocol.js';
import { Refusal } from '../../refusal.js';
import type { RoomOptions } from '../../rooms/gameRoom.js';
import { rulesFor } from '../../rooms/modes.js';
import { route, type Reply } from '../route.js';

export const ROOM_TYPE = 'game';
/** Longer than Colyseus takes to find that a process has died. */
const MATCHMAKING_MS = 8000;
const RETRY_SECONDS = 30;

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
  return (await matchMaker.driver.has(code)) ? freeCode(game) : code;
}

/** While Redis is away, Colyseus would wait for ever. */
async function inTime(reserve: () => Promise<unknown>): Promise<Reply> {
  const reservation = await Promise.race([reserve(), sleep(MATCHMAKING_MS, null, { ref: false })]);
  if (!reservation)
    throw new Refusal('unavailable', 'Rooms cannot be reached just now.', RETRY_SECONDS);
  return { body: v.parse(Reservation, reservation) };
}

const noRoom = (): Refusal =>
  new Refusal('not-found', 'There is no such room, or no such seat in it.');

async function join(code: string, name: string): Promise<unknown> {
  const room = await matchMaker.driver.findOne({ roomId: code });
  if (!room) throw noRoom();
  const full = new Refusal('room-full', 'That room is full.');
  if (room.locked) throw full;
  return matchMaker.reserveSeatFor(room, { name }).catch(({ message }: Error) => {
    throw /full/.test(message) ? full : noRoom();
  });
}

export const ROOM_ROUTES = [
  route({
    method: 'post',
    path: '/v1/rooms',
    summary: 'Make a room. Its code is the `roomId`',
    body: CreateRequest,
    replies: SEAT,
    async handle({ body: { game, version, name, settings }, caller }, { config, limits }) {
      checkVersion(version);
      rulesFor(game, settings);
      await limits.rooms.count(caller.address);
      const isStopping = matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN;
      if (isStopping || matchMaker.stats.local.roomCount >= config.maxRooms)
        throw new Refusal('busy', 'This process takes no more rooms.', RETRY_SECONDS);
      return inTime(async () => {
        const options: RoomOptions = { code: await freeCode(game), game, settings };
        return matchMaker.reserveSeatFor(await matchMaker.createRoom(ROOM_TYPE, options), { name });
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
    async handle({ params: { code }, body: { game, version, name, token }, caller }, { limits }) {
      checkVersion(version);
      if (code[0] !== letterOf(game))
        throw new Refusal('other-game', `That is no room of ${game}.`);
      if (token === undefined) await limits.joins.count(caller.address);
      return inTime(() =>
        token === undefined
          ? join(code, name)
          : matchMaker
              .reconnect(code, { reconnectionToken: token })
              .catch(() => Promise.reject(noRoom())),
      );
    },
  }),
];
