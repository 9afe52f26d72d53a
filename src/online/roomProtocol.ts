/**
 * What a room and its players say to each other. It all goes as bytes: Colyseus' decoder of objects
 * tries `new Function`, which a strict policy reports.
 */
import { utf8 } from '@scure/base';
import * as v from 'valibot';
import { DIFFICULTIES, seconds, type SharedSetup } from '../game/core/rules.js';
import type { SeatedRules } from '../game/core/seats.js';

/** Raise it when the rules of a room mode change, or these messages do. An optional field needs no raise. */
export const ROOM_VERSION = 1;

/** The longest that a lobby keeps a seat for a player who has dropped. */
export const AWAY_MS = 10 * 60 * 1000;
/** A match's clock starts this far below zero. Meanwhile each player learns how far ahead to run. */
export const COUNTDOWN_TICKS = seconds(3);
/** Both sides send so many ticks at a time. Packets cost a server more than the rules do. */
export const BATCH_TICKS = 4;
/** The most that a player may run ahead of the last tick that the server has confirmed. */
export const MAX_LEAD_TICKS = seconds(0.75);

/** The types of message. The first two go to the server. */
export const MESSAGES = { request: 1, inputs: 2, lobby: 3, match: 4, ticks: 5 } as const;

/** Why the server closed a player's socket, beside Colyseus' own reasons. */
export const CLOSE_CODES = { removed: 4100, idle: 4101 } as const;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8));
const Name = v.pipe(v.string(), v.maxLength(400));
const Word = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

/** What the host chooses. It is fixed for a match. */
export const RoomSettings = v.object({
  mode: Word,
  difficulty: v.picklist(DIFFICULTIES),
  /** As many as there are free seats for. */
  bots: Count,
  options: v.optional(v.record(Word, v.boolean())),
  level: v.optional(v.pipe(v.number(), v.integer())),
});
export type RoomSettings = v.InferOutput<typeof RoomSettings>;

export function setupOf(
  rules: SeatedRules,
  settings: RoomSettings,
  seats: number,
  seed: number,
): SharedSetup {
  const { mode, difficulty } = settings;
  const chosen = Object.entries(settings).filter(([name]) => rules.choices.includes(name));
  return { ...Object.fromEntries(chosen), ...rules.setupFor(seats), mode, difficulty, seed };
}

const joinFields = {
  game: Word,
  version: v.pipe(v.number(), v.description('Of the rooms’ messages and rules.')),
  name: v.optional(Name, ''),
};

export const CreateRequest = v.object({ ...joinFields, settings: RoomSettings });

export const JoinRequest = v.object({
  ...joinFields,
  token: v.optional(
    v.pipe(
      Word,
      v.description(
        'Takes back the seat that it was given for, unless that seat’s socket still answers.',
      ),
    ),
  ),
});

/** Colyseus' seat reservation, which a WebSocket then takes up. */
export const Reservation = v.object({
  roomId: Word,
  processId: Word,
  sessionId: Word,
  publicAddress: v.optional(v.string()),
});
export type Reservation = v.InferOutput<typeof Reservation>;

export const RoomRequest = v.variant('type', [
  v.object({ type: v.literal('ready'), isReady: v.boolean() }),
  v.object({ type: v.literal('name'), name: Name }),
  v.object({ type: v.literal('settings'), settings: RoomSettings }),
  v.object({ type: v.literal('remove'), id: Word }),
]);
export type RoomRequest = v.InferOutput<typeof RoomRequest>;

const Seat = v.object({
  /** Null for a bot's. */
  id: v.nullable(Word),
  name: Name,
  isReady: v.boolean(),
  /** They have dropped, or in a match a bot stands in for them. */
  isAway: v.boolean(),
  /** The server's filter caught the name that they typed, so `name` is empty. */
  isNameRefused: v.optional(v.boolean()),
});
export type Seat = v.InferOutput<typeof Seat>;

/** How much of a match a seat's player missed. */
const Absence = v.object({
  /** They were gone at its end, so they cannot win it. */
  hasLeft: v.boolean(),
  /** For how long a bot stood in. */
  botTicks: v.number(),
});
export type Absence = v.InferOutput<typeof Absence>;

export const Lobby = v.object({
  hostId: Word,
  settings: RoomSettings,
  /** Of the next match. */
  seats: v.array(Seat),
  /** Of the match under way, if there is one. */
  playing: v.nullable(v.array(Seat)),
  /** Of the last match to end, by seat. It is sent before that match's last ticks. */
  ended: v.optional(v.object({ matchId: v.number(), absences: v.array(Absence) })),
});
export type Lobby = v.InferOutput<typeof Lobby>;

/** Sent as a match begins, and again to a player who comes back. All its ticks so far follow it. */
export const MatchStart = v.object({
  id: v.number(),
  settings: RoomSettings,
  seed: v.number(),
  seats: v.array(Seat),
  seat: Count,
  /** It is over, and this player was there, as far as the server knows. */
  hasSeenEnd: v.boolean(),
});
export type MatchStart = v.InferOutput<typeof MatchStart>;

export const packJson = (message: object): Uint8Array => utf8.decode(JSON.stringify(message));

/** Throws on anything else. */
export const unpackJson = <T>(schema: v.GenericSchema<T>, bytes: Uint8Array): T =>
  v.parse(schema, JSON.parse(utf8.encode(bytes)));
