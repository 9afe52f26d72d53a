/** The database's versions, in order. A released one never changes: add another. */
import { randomBytes } from 'node:crypto';
import type { ColumnDefinitionBuilder, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().primaryKey();

const boards: Migration = {
  async up(db) {
    const { schema } = db;
    const statements = [
      schema
        .createTable('settings')
        .addColumn('name', 'text', key)
        .addColumn('value', 'text', required),
      schema.createTable('players').addColumn('id', 'text', key).addColumn('banned_at', 'bigint'),
      schema
        .createTable('scores')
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
      schema.createIndex('scores_by_player').on('scores').columns(['player', 'board']),
      schema.createIndex('scores_by_time').on('scores').columns(['at', 'id']),
      schema
        .createTable('replays')
        .addColumn('score_id', 'text', (column) =>
          key(column).references('scores.id').onDelete('cascade'),
        )
        .addColumn('text', 'text', required),
      schema
        .createTable('bests')
        .addColumn('player', 'text', required)
        .addColumn('board', 'text', required)
        .addColumn('period', 'text', required)
        .addColumn('sort_key', 'bigint', required)
        .addColumn('at', 'bigint', required)
        .addColumn('score_id', 'text', required)
        .addPrimaryKeyConstraint('bests_by_player', ['player', 'board', 'period']),
      schema
        .createIndex('bests_in_order')
        .on('bests')
        .columns(['period', 'board', 'sort_key', 'at', 'score_id']),
      schema
        .createTable('claims')
        .addColumn('id', 'text', key)
        .addColumn('holder', 'text', required)
        .addColumn('expires_at', 'bigint', required),
      schema.createIndex('claims_by_expiry').on('claims').column('expires_at'),
      db.insertInto('settings').values({ name: 'secret', value: randomBytes(32).toString('hex') }),
    ];
    for (const statement of statements) await statement.execute();
  },
};

export const MIGRATIONS: Record<string, Migration> = { '001-boards': boards };
