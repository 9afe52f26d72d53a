import { chmodSync, closeSync, openSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Logger } from 'pino';
import type { Engine } from '../engine.js';
import type { Tables } from '../tables.js';
import { createSqliteDriver } from './driver.js';

const OWNER_ONLY = 0o600;
const OTHERS = 0o007;

function pathOf(url: string): string {
  const path = /^file:\/\//i.test(url) ? fileURLToPath(url) : url.slice('file:'.length);
  if (!path || path === ':memory:' || path.includes('?'))
    throw new Error('After file: must come a path, with no options.');
  return resolve(path);
}

/** The file holds the signing secret. SQLite gives new -wal and -shm files the same mode. */
function makePrivate(path: string, log: Logger): void {
  closeSync(openSync(path, 'a', OWNER_ONLY));
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
    try {
      if (mode & OTHERS) chmodSync(file, OWNER_ONLY);
    } catch (err) {
      log.warn({ err }, 'Other users can read the database, and its mode cannot be changed');
    }
  }
}

export function openSqlite(url: string, log: Logger): Engine {
  const path = pathOf(url);
  makePrivate(path, log);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => createSqliteDriver(path, (err) => log.error({ err }, 'SQLite failed')),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  return {
    db,
    location: path,
    hasTable: async (db, name) =>
      (await sql`select 1 from sqlite_master where name = ${name}`.execute(db)).rows.length > 0,
    async size() {
      // Free pages are used again before the file grows.
      const { rows } = await sql<{ bytes: number }>`
        select (page_count - freelist_count) * page_size as bytes
        from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db);
      return rows[0]?.bytes ?? 0;
    },
    // Every transaction locks the file.
    exclusively: (work) => db.transaction().execute(work),
    checkpoint: async () => void (await sql`pragma wal_checkpoint(truncate)`.execute(db)),
  };
}
