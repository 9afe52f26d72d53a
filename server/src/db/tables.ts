/** The database as the latest migration leaves it. Times are milliseconds since 1970. */
import type { Kysely } from 'kysely';
import type { Flag, ReportReason } from '../../../src/online/protocol.js';

export interface ScoreRecord {
  id: string;
  ticket: string;
  board: string;
  /** The hash of their secret, or of their `sub`. */
  player: string;
  name: string;
  score: number;
  time_ms: number | null;
  /** The lowest ranks first: a race's time, or else the negated score. */
  sort_key: number;
  at: number;
  /** The day that it belongs to, since 1970. */
  day: number;
  digest: string;
  /** Why only its player sees it, until staff pass it. */
  held: Flag | null;
  /** The score that it may be a copy of. */
  resembles: string | null;
}

export interface LevelRecord {
  id: string;
  gallery: string;
  /** One that staff have removed is kept for a day, so that they can undo it. */
  state: 'waiting' | 'shown' | 'removed';
  at: number;
  plays: number;
  clears: number;
  likes: number;
  removed_at: number | null;
  player: string;
  /** Its leaderboard's id. That is random, since whoever knows it can read the level without the gallery's code. */
  board: string;
  /** A hash of what is played, without its names. */
  digest: string;
  game: string;
  title: string;
  name: string;
  text: string;
}

/** A place on a board. Of two equal scores, the older leads. */
export interface Place {
  sort_key: number;
  at: number;
  score_id: string;
}

/** The prefix lets the database be shared with another application. */
export interface Tables {
  arkapong_migrations: { name: string };
  arkapong_settings: { name: string; value: string };
  arkapong_players: {
    id: string;
    banned_at: number | null;
    /** The `sub` of a signed-in player. */
    subject: string | null;
    /** The name that staff have given them, which they cannot change. */
    staff_name: string | null;
  };
  arkapong_scores: ScoreRecord;
  /** A table of its own, so that reading a page of scores reads no replay. */
  arkapong_replays: { score_id: string; text: string };
  /** Each player's best on a board in a period. Worked out from the scores, without the held and the banned. */
  arkapong_bests: Place & { board: string; period: string; player: string };
  /** A ticket, or a run on a shared seed, that has been used. It is kept after its score is removed, so the score cannot be sent again. */
  arkapong_claims: { id: string; holder: string; expires_at: number };
  /** The turns of each player's best runs in a pool: all the runs of one seed, or of one yard. */
  arkapong_turns: {
    score_id: string;
    pool: string;
    player: string;
    sort_key: number;
    /** The day of its Monday. */
    week: number;
    turns: string;
  };
  arkapong_reports: { score_id: string; reason: ReportReason; note: string; at: number };
  arkapong_contests: {
    id: string;
    /** As JSON. */
    definition: string;
    /** Changes with the definition. */
    revision: string;
    /** Goes into its seeds. */
    salt: string;
    created_at: number;
    /** When it closes, until that has been announced. */
    announce_at: number | null;
  };
  /** A contest's tickets. They outlast their scores, so that removing one gives no attempt back. */
  arkapong_attempts: {
    ticket: string;
    board: string;
    /** A hash of the player and the board, which names nobody once the player is erased. */
    holder: string;
    day: number;
    request_key: string | null;
    issued_at: number;
    /** By when more of its game should have come. */
    due_at: number;
  };
  /** The times at which no process could take a score. */
  arkapong_outages: { start: number; until: number };
  /** Events that the site has yet to acknowledge. */
  arkapong_webhooks: {
    id: string;
    body: string;
    due_at: number;
    tries: number;
    failure: string | null;
  };
  arkapong_galleries: {
    id: string;
    title: string;
    review: 0 | 1;
    code: string | null;
    created_at: number;
  };
  arkapong_levels: LevelRecord;
  /** The author's game that clears it. */
  arkapong_level_replays: { level: string; text: string };
  /** `holder` is a hash of the level and the player, so that nobody can list what one player likes. */
  arkapong_likes: { level: string; holder: string };
  arkapong_level_reports: { level: string; note: string; at: number };
  /** What staff have done. `undo` is JSON, and is kept for a day. */
  arkapong_acts: {
    id: string;
    at: number;
    type: string;
    target: string;
    player: string | null;
    undo: string | null;
  };
}

/** Write only in a transaction: SQLite's other connection is read-only. */
export type Database = Kysely<Tables>;
