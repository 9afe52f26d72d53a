/** The database as the latest migration leaves it. Times are milliseconds since 1970. */
import type { Kysely } from 'kysely';

export interface ScoreRecord {
  id: string;
  ticket: string;
  board: string;
  /** The hash of their secret. */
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
  arkapong_players: { id: string; banned_at: number | null };
  arkapong_scores: ScoreRecord;
  /** A table of its own, so that reading a page of scores reads no replay. */
  arkapong_replays: { score_id: string; text: string };
  /** Each player's best on a board in a period. Worked out from the scores, and without the banned. */
  arkapong_bests: Place & { board: string; period: string; player: string };
  /** A ticket or a daily run that has been used. It is kept after its score is removed, so the score cannot be sent again. */
  arkapong_claims: { id: string; holder: string; expires_at: number };
}

/** Write only in a transaction: SQLite's other connection is read-only. */
export type Database = Kysely<Tables>;
