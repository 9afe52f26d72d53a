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
  /** The least leads: a race's time, or else the score below zero. */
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

export interface Tables {
  settings: { name: string; value: string };
  players: { id: string; banned_at: number | null };
  scores: ScoreRecord;
  /** Apart, so that a page of scores reads none of them. */
  replays: { score_id: string; text: string };
  /** Each player's best on a board in a period. Worked out from `scores`, and without the banned. */
  bests: Place & { board: string; period: string; player: string };
  /** A ticket or a daily run that has been used. It outlasts its row, so that none comes back. */
  claims: { id: string; holder: string; expires_at: number };
}

export type Database = Kysely<Tables>;
