/** Opens SQLite or PostgreSQL, and brings it up to date. All else is the same for both. */
import { fileURLToPath } from 'node:url';
import { Kysely, Migrator, PostgresDialect, sql, SqliteDialect } from 'kysely';
import type { Dialect, SqliteDatabase } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import type { Logger } from 'pino';
import { MIGRATIONS } from './migrations.js';
import type { Database, Tables } from './tables.js';

const WAIT_MS = 5000;
const STATEMENT_MS = 30_000;

const isSqliteUrl = (url: string): boolean => /^file:/i.test(url);

function sqlite(url: string): Dialect {
  const path = /^file:\/\//i.test(url) ? fileURLToPath(url) : url.slice('file:'.length);
  if (!path || path.includes('?'))
    throw new Error('After file: must come a path, with no options.');
  const database = new Sqlite(path, { timeout: WAIT_MS });
  // FULL: a commit is on the disk before it is answered. secure_delete: what is removed is wiped.
  database.exec(`
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma foreign_keys = on;
    pragma secure_delete = on;
  `);
  return new SqliteDialect({ database: database as unknown as SqliteDatabase });
}

function postgres(url: string, log: Logger): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: WAIT_MS,
    statement_timeout: STATEMENT_MS,
    idle_in_transaction_session_timeout: STATEMENT_MS,
  });
  // Unheard, either would end the process. The pool listens to a client only while it is idle.
  pool.on('error', ({ message }) => log.warn(`PostgreSQL: ${message}`));
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

async function migrate(db: Database, log: Logger): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error, results = [] } = await new Migrator({ db, provider }).migrateToLatest();
  if (/previously executed migration .* is missing/.test(String(error)))
    throw new Error('It was written by a newer release of arkapong-server.');
  if (error) throw error;
  for (const { migrationName } of results) log.info(`Migrated the database to ${migrationName}`);
}

export async function openDatabase(url: string, log: Logger): Promise<Database> {
  const isSqlite = isSqliteUrl(url);
  const db = new Kysely<Tables>({ dialect: isSqlite ? sqlite(url) : postgres(url, log) });
  // Kysely locks PostgreSQL for a migration, and makes it all or nothing. SQLite is left to us.
  if (isSqlite) await sql`begin immediate`.execute(db);
  await migrate(db, log);
  if (isSqlite) await sql`commit`.execute(db);
  return db;
}

/** Moves SQLite's log into its one file. Until then a copy of that file is not whole, and the log has what was removed. */
export async function checkpoint(db: Database, url: string): Promise<void> {
  if (isSqliteUrl(url)) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

/** Signs tickets and makes seeds. It is in the database, so that every process has the same. */
export async function readSecret(db: Database): Promise<string> {
  const secret = db.selectFrom('settings').select('value').where('name', '=', 'secret');
  return (await secret.executeTakeFirstOrThrow()).value;
}
