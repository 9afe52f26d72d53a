/**
 * Applies the migrations that a database lacks, all or none. Kysely's migrator is not used: its lock
 * belongs to a session, which PgBouncer passes on to another client.
 */
import type { Engine } from './engine.js';
import { MIGRATIONS } from './migrations/index.js';
import { isVersion001 } from './migrations/prefixedTables.js';

export interface MigrationResult {
  /** It had none of our tables. */
  readonly isNew: boolean;
  readonly applied: string[];
}

export const migrate = (engine: Engine): Promise<MigrationResult> =>
  engine.exclusively(async (db) => {
    // Not `if not exists`, which needs the right to create tables at every start.
    if (!(await engine.hasTable(db, 'arkapong_migrations'))) {
      await db.schema
        .createTable('arkapong_migrations')
        .addColumn('name', 'text', (column) => column.notNull().primaryKey())
        .execute();
    }
    const rows = await db.selectFrom('arkapong_migrations').select('name').execute();
    const done = rows.map(({ name }) => name);
    if (done.some((name) => !MIGRATIONS.has(name)))
      throw new Error('It was written by a newer release of arkapong-server.');

    const isNew = done.length === 0 && !(await isVersion001(db, engine));
    const pending = [...MIGRATIONS].filter(([name]) => !done.includes(name));
    for (const [name, migration] of pending) {
      await migration(db, engine);
      await db.insertInto('arkapong_migrations').values({ name }).execute();
    }
    return { isNew, applied: pending.map(([name]) => name) };
  });
