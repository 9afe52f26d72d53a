/** What a game and the server say to each other about a contest. */
import * as v from 'valibot';
import { BoardId, ScoreId, TicketText, Whole } from './protocol.js';

/** How much longer than its game an entry may take to arrive, for pauses and the network. */
export const ALLOWANCE_MS = 120_000;
/** How often a game sends its score so far. */
export const PROGRESS_MS = 20_000;
/** A signed-in player's name may be longer than a nickname. */
export const LONG_NAME_LENGTH = 40;

export const CONTEST_SEEDS = ['fresh', 'daily', 'shared'] as const;
export const CONTEST_PLAYERS = ['anyone', 'signed-in'] as const;

const Setup = v.record(v.string(), v.unknown());
const Time = v.pipe(v.nullable(Whole), v.description('Milliseconds since 1970, or null for none.'));

const ContestInfo = v.object({
  title: v.string(),
  opens: Time,
  closes: Time,
  attemptsPerDay: v.nullable(Whole),
  nextDayAt: v.pipe(Whole, v.description('When the contest’s next day begins.')),
  players: v.picklist(CONTEST_PLAYERS),
  seed: v.picklist(CONTEST_SEEDS),
});
export type ContestInfo = v.InferOutput<typeof ContestInfo>;

const Entrant = v.object({
  id: v.pipe(
    v.string(),
    v.description('Tells players apart on a shared device. It is not the `sub`.'),
  ),
  isSignedIn: v.boolean(),
  name: v.pipe(v.nullable(v.string()), v.description('Null if the player may choose one.')),
  banned: v.boolean(),
  attemptsLeft: v.pipe(v.nullable(Whole), v.description('Today’s. Null if there is no limit.')),
  best: v.optional(ScoreId),
});
export type Entrant = v.InferOutput<typeof Entrant>;

export const BoardRulesReply = v.object({
  id: BoardId,
  game: v.string(),
  setup: v.pipe(Setup, v.description('Without its seed, which only a ticket has.')),
  now: v.pipe(Whole, v.description('The server’s time.')),
  contest: v.optional(ContestInfo),
  player: v.optional(Entrant),
});
export type BoardRulesReply = v.InferOutput<typeof BoardRulesReply>;

/** A ticket of any board, whose setup may have any of its game's fields. */
export const AnyTicketReply = v.object({ ticket: TicketText, game: v.string(), setup: Setup });
export type AnyTicketReply = v.InferOutput<typeof AnyTicketReply>;
