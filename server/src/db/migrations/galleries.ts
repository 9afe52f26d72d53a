import type { ColumnDefinitionBuilder } from 'kysely';
import { key, required, runAll, type Migration } from './schema.js';

const ofLevel = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('arkapong_levels.id').onDelete('cascade');

const count = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().defaultTo(0);

/** One for each order in which levels are listed, so that a page reads no more than its own rows. */
const INDEXES = {
  by_time: ['gallery', 'state', 'at', 'id'],
  by_plays: ['gallery', 'state', 'plays', 'at', 'id'],
  by_likes: ['gallery', 'state', 'likes', 'at', 'id'],
  by_player: ['player', 'gallery', 'at', 'id'],
  by_state: ['state', 'at', 'id'],
};

export const galleries: Migration = ({ schema }) =>
  runAll([
    schema
      .createTable('arkapong_galleries')
      .addColumn('id', 'text', key)
      .addColumn('title', 'text', required)
      .addColumn('review', 'integer', required)
      .addColumn('code', 'text')
      .addColumn('created_at', 'bigint', required),
    schema
      .createTable('arkapong_levels')
      .addColumn('id', 'text', key)
      .addColumn('gallery', 'text', (column) =>
        column.notNull().references('arkapong_galleries.id'),
      )
      .addColumn('state', 'text', required)
      .addColumn('at', 'bigint', required)
      .addColumn('plays', 'integer', count)
      .addColumn('clears', 'integer', count)
      .addColumn('likes', 'integer', count)
      .addColumn('removed_at', 'bigint')
      .addColumn('player', 'text', required)
      .addColumn('board', 'text', (column) => column.notNull().unique())
      .addColumn('digest', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('title', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('text', 'text', required)
      .addUniqueConstraint('arkapong_levels_once', ['gallery', 'digest']),
    ...Object.entries(INDEXES).map(([name, columns]) =>
      schema.createIndex(`arkapong_levels_${name}`).on('arkapong_levels').columns(columns),
    ),
    schema
      .createTable('arkapong_level_replays')
      .addColumn('level', 'text', (column) => ofLevel(column).primaryKey())
      .addColumn('text', 'text', required),
    schema
      .createTable('arkapong_likes')
      .addColumn('level', 'text', ofLevel)
      .addColumn('holder', 'text', required)
      .addPrimaryKeyConstraint('arkapong_likes_pkey', ['level', 'holder']),
    schema
      .createTable('arkapong_level_reports')
      .addColumn('level', 'text', ofLevel)
      .addColumn('note', 'text', required)
      .addColumn('at', 'bigint', required),
    schema
      .createIndex('arkapong_level_reports_by_level')
      .on('arkapong_level_reports')
      .column('level'),
  ]);
