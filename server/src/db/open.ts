/** Opens SQLite or PostgreSQL, and brings it up to date. */
import type { Logger } from 'pino';
import type { Cleanups } from '../cleanups.js';
import type { Engine } from './engine.js';
import { migrate } from './migrate.js';
import { openPostgres } from './postgres.js';
import { openSqlite } from './sqlite/open.js';
import type { Database } from './tables.js';

export async function openDatabase(url: string, log: Logger, cleanups: Cleanups): Promise<Engine> {
  const engine = /^file:/i.test(url) ? openSqlite(url, log) : await openPostgres(url, log);
  cleanups.add(() => engine.db.destroy());
  const { isNew, applied } = await migrate(engine);
  if (isNew) {
    log.warn(
      { database: engine.location },
      'Made a NEW, EMPTY database. If there should be scores, stop and set DATABASE_URL to theirs',
    );
  } else for (const name of applied) log.info(`Migrated the database to ${name}`);
  return engine;
}

/** Signs tickets and makes seeds. It is in the database, so that every process has the same. */
export async function readSecret(db: Database): Promise<string> {
  const secret = db.selectFrom('arkapong_settings').select('value').where('name', '=', 'secret');
  return (await secret.executeTakeFirstOrThrow()).value;
}
