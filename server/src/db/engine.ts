import type { Database } from './tables.js';

/** An open database, and the few things that SQLite and PostgreSQL do differently. */
export interface Engine {
  readonly db: Database;
  /** Where it is, for the log. It has no password. */
  readonly location: string;
  hasTable(db: Database, name: string): Promise<boolean>;
  /** The bytes that our tables take. */
  size(): Promise<number>;
  /** Runs a transaction with no time limit, in one process at a time. */
  exclusively<T>(work: (db: Database) => Promise<T>): Promise<T>;
  /** Moves a write-ahead log into the database's file, unless someone is writing. */
  checkpoint(): Promise<void>;
}

/** How long a request waits for a connection or a lock. */
export const WAIT_MS = 5000;
