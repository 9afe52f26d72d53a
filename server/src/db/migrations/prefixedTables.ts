/** Makes the first tables, or gives those of version 001 their prefix. */
import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Engine } from '../engine.js';
import type { Database } from '../tables.js';
import { key, required, runAll, type Migration } from './schema.js';

function createTables(db: Database): Promise<void> {
  const { schema } = db;
  const secret = randomBytes(32).toString('hex');
  return runAll([
    schema
      .createTable('arkapong_settings')
      .addColumn('name', 'text', key)
      .addColumn('value', 'text', required),
    schema
      .createTable('arkapong_players')
      .addColumn('id', 'text', key)
      .addColumn('banned_at', 'bigint'),
    schema
      .createTable('arkapong_scores')
      .addColumn('id', 'text', key)
      .addColumn('ticket', 'text', (column) => column.notNull().unique())
      .addColumn('board', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('score', 'bigint', required)
      .addColumn('time_ms', 'integer')
      .addColumn('sort_key', 'bigint', required)
      .addColumn('at', 'bigint', required)
      .addColumn('day', 'integer', required)
      .addColumn('digest', 'text', required),
    schema
      .createTable('arkapong_replays')
      .addColumn('score_id', 'text', (column) =>
        key(column).references('arkapong_scores.id').onDelete('cascade'),
      )
      .addColumn('text', 'text', required),
    schema
      .createTable('arkapong_bests')
      .addColumn('player', 'text', required)
      .addColumn('board', 'text', required)
      .addColumn('period', 'text', required)
      .addColumn('sort_key', 'bigint', required)
      .addColumn('at', 'bigint', required)
      .addColumn('score_id', 'text', required)
      .addPrimaryKeyConstraint('arkapong_bests_pkey', ['player', 'board', 'period']),
    schema
      .createTable('arkapong_claims')
      .addColumn('id', 'text', key)
      .addColumn('holder', 'text', required)
      .addColumn('expires_at', 'bigint', required),
    // No prefix: a database migrated from version 001 keeps this index, and the two must match.
    schema.createIndex('claims_by_expiry').on('arkapong_claims').column('expires_at'),
    db.insertInto('arkapong_settings').values({ name: 'secret', value: secret }),
  ]);
}

const INDEXES = [
  { name: 'scores_by_player', table: 'scores', columns: ['player', 'board'] },
  { name: 'scores_by_time', table: 'scores', columns: ['at', 'id'] },
  {
    name: 'bests_in_order',
    table: 'bests',
    columns: ['period', 'board', 'sort_key', 'at', 'score_id'],
  },
];

/** Version 001 has the same tables with no prefix, and is recorded in Kysely's default table. */
export async function isVersion001(db: Database, { hasTable }: Engine): Promise<boolean> {
  if (!(await hasTable(db, 'kysely_migration'))) return false;
  const { rows } = await sql`select 1 from kysely_migration where name = '001-boards'`.execute(db);
  return rows.length > 0;
}

async function renameTables(db: Database): Promise<void> {
  const { schema } = db;
  await runAll([
    ...['settings', 'players', 'scores', 'replays', 'bests', 'claims'].map((table) =>
      schema.alterTable(table).renameTo(`arkapong_${table}`),
    ),
    // SQLite cannot rename an index.
    ...INDEXES.map(({ name }) => schema.dropIndex(name)),
  ]);
  await sql`delete from kysely_migration where name = '001-boards'`.execute(db);
  const others = await sql`select 1 from kysely_migration`.execute(db);
  if (others.rows.length === 0)
    await runAll([schema.dropTable('kysely_migration'), schema.dropTable('kysely_migration_lock')]);
}

export const prefixedTables: Migration = async (db, engine) => {
  await ((await isVersion001(db, engine)) ? renameTables(db) : createTables(db));
  await runAll(
    INDEXES.map(({ name, table, columns }) =>
      db.schema.createIndex(`arkapong_${name}`).on(`arkapong_${table}`).columns(columns),
    ),
  );
};
