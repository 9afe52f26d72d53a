/** The schemas of requests and responses. The server and the client both validate against them. */
import * as v from 'valibot';
import { DAILY, DIFFICULTIES } from '../game/core/rules.js';
import { DAY_MS, dayOf } from '../store/days.js';

export const PERIODS = ['day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** Counting ranks is slow, so a rank beyond this is not numbered. */
export const LOWEST_EXACT_RANK = 10_000;

export const dailyBoardId = (game: string): string => `${DAILY}.${game}`;

/** A ticket lasts a week, for saved games. A daily one lapses an hour after its day. */
export const ticketExpiry = (issuedAt: number, isDaily: boolean): number =>
  isDaily ? (dayOf(issuedAt) + 1) * DAY_MS + DAY_MS / 24 : issuedAt + 7 * DAY_MS;

/** Each error code of the server, with its HTTP status. */
export const ERROR_STATUSES = {
  'bad-request': 400,
  unauthorized: 401,
  'token-expired': 401,
  'sign-in': 401,
  forbidden: 403,
  'foreign-origin': 403,
  banned: 403,
  'replay-hidden': 403,
  'not-open': 403,
  closed: 403,
  'no-attempts': 403,
  'not-found': 404,
  'ticket-used': 409,
  copied: 409,
  locked: 409,
  'too-many': 409,
  'room-full': 409,
  'other-game': 409,
  'other-rules': 409,
  'ticket-expired': 410,
  'too-late': 410,
  'too-large': 413,
  'bad-ticket': 422,
  damaged: 422,
  newer: 422,
  'too-long': 422,
  mismatch: 422,
  'too-fast': 422,
  unfinished: 422,
  empty: 422,
  autopilot: 422,
  filtered: 422,
  'rate-limited': 429,
  busy: 503,
  'disk-limit': 503,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUSES;

export const ErrorReply = v.object({
  error: v.object({
    code: v.picklist(Object.keys(ERROR_STATUSES) as ErrorCode[]),
    message: v.string(),
  }),
});

export const Whole = v.pipe(v.number(), v.integer());

export const BoardId = v.pipe(
  v.string(),
  v.regex(/^[a-z\d][a-z\d.-]{0,79}$/, 'Expected a board, such as arkapong.survival.normal'),
);

export const ScoreId = v.pipe(
  v.string(),
  v.regex(/^[\da-f]{16}$/, 'Expected the 16 characters of a score’s id'),
);

export const PlayerSecret = v.pipe(
  v.string(),
  v.regex(/^[!-~]{16,64}$/, 'Expected 16 to 64 ASCII characters, with no space'),
  v.description('A random secret that the browser keeps. The server stores only its hash.'),
);

export const TicketText = v.pipe(v.string(), v.maxLength(300));

const Rank = v.pipe(
  v.nullable(v.pipe(Whole, v.minValue(1))),
  v.description('Null below place 10,000.'),
);

const setupFields = {
  mode: v.optional(v.string()),
  difficulty: v.picklist(DIFFICULTIES),
  level: v.optional(Whole),
};

const Board = v.object({ id: BoardId, game: v.string(), setup: v.object(setupFields) });
export type Board = v.InferOutput<typeof Board>;

export const BoardList = v.object({ boards: v.pipe(v.array(Board), v.maxLength(200)) });

export const TicketRequest = v.object({
  board: BoardId,
  player: v.optional(PlayerSecret),
  key: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(64),
      v.description(
        'In a contest: asked again with the same key within a minute, it spends no more.',
      ),
    ),
  ),
});

export const TicketReply = v.object({
  ticket: TicketText,
  game: v.string(),
  setup: v.object({ ...setupFields, seed: Whole }),
});
export type TicketReply = v.InferOutput<typeof TicketReply>;

const TypedName = v.pipe(v.string(), v.description('Cut to 12 characters.'));
const ShownName = v.pipe(
  v.string(),
  v.description('As it is shown. Empty if the filter caught it.'),
);

export const ScoreRequest = v.object({
  ticket: TicketText,
  player: v.optional(PlayerSecret),
  name: v.optional(TypedName, ''),
  replay: v.string(),
});
export type ScoreRequest = v.InferOutput<typeof ScoreRequest>;

/** Why a run is held: it is like another player's, or like the autopilot's, or it answers too quickly. */
export const FLAGS = ['copy', 'autopilot', 'reflexes'] as const;
export type Flag = (typeof FLAGS)[number];

const Held = v.optional(
  v.pipe(
    v.picklist(FLAGS),
    v.description('Why only its player sees it, until staff have passed it. It has no rank.'),
  ),
);

export const ScoreReply = v.object({
  held: Held,
  id: ScoreId,
  score: Whole,
  name: v.optional(ShownName),
  rank: v.pipe(
    Rank,
    v.description('The player’s, of all time, or on a daily board of the day. Null below 10,000.'),
  ),
});
export type ScoreReply = v.InferOutput<typeof ScoreReply>;

export const RenameRequest = v.object({ name: TypedName });
export const RenameReply = v.object({ name: ShownName });

export const PlayerReply = v.object({
  database: v.pipe(v.string(), v.maxLength(64), v.description('The id of the server’s database.')),
  known: v.pipe(v.boolean(), v.description('That database has had a score of theirs.')),
  name: ShownName,
  banned: v.boolean(),
  bests: v.pipe(
    v.record(v.string(), ScoreId),
    v.description(
      'Their best score on each board, by the board’s id. Empty while they are banned.',
    ),
  ),
});
export type PlayerReply = v.InferOutput<typeof PlayerReply>;

export const BoardRow = v.object({
  id: ScoreId,
  rank: Rank,
  name: v.string(),
  score: Whole,
  timeMs: v.optional(v.pipe(Whole, v.minValue(0), v.description('In a race. The least leads.'))),
  at: v.pipe(Whole, v.description('Milliseconds since 1970.')),
  held: Held,
  replayAt: v.optional(
    v.pipe(
      v.nullable(Whole),
      v.description('Until this time, only its player gets its replay. Null if no time is set.'),
    ),
  ),
});
export type BoardRow = v.InferOutput<typeof BoardRow>;

/** `mine` asks for the removal of a row by a player who has lost its key. */
export const REPORT_REASONS = ['cheating', 'name', 'mine'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const MAX_NOTE_LENGTH = 200;

export const ReportRequest = v.object({
  reason: v.picklist(REPORT_REASONS),
  note: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(MAX_NOTE_LENGTH, `Expected ${MAX_NOTE_LENGTH} characters at most`),
    ),
    '',
  ),
});
export type ReportRequest = v.InferOutput<typeof ReportRequest>;

export const MAX_PAGE_LENGTH = 100;

export const BoardPage = v.object({
  // A held row of the player's own comes on top of the limit.
  rows: v.pipe(v.array(BoardRow), v.maxLength(MAX_PAGE_LENGTH + 1)),
  next: v.pipe(v.nullable(v.string()), v.description('The cursor of the next page, if any.')),
  centre: v.optional(v.pipe(ScoreId, v.description('With `around`: that player’s row.'))),
});
export type BoardPage = v.InferOutput<typeof BoardPage>;
