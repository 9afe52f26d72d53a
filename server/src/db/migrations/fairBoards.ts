import { sql } from 'kysely';
import { ofScore, required, runAll, type Migration } from './schema.js';

export const fairBoards: Migration = ({ schema }) =>
  runAll([
    schema.alterTable('arkapong_scores').addColumn('held', 'text'),
    schema.alterTable('arkapong_scores').addColumn('resembles', 'text'),
    schema
      .createIndex('arkapong_held_scores')
      .on('arkapong_scores')
      .columns(['at', 'id'])
      .where(sql.ref('held'), 'is not', null),
    schema
      .createTable('arkapong_turns')
      .addColumn('score_id', 'text', (column) => ofScore(column).primaryKey())
      .addColumn('pool', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('sort_key', 'bigint', required)
      .addColumn('week', 'integer', required)
      .addColumn('turns', 'text', required),
    schema.createIndex('arkapong_best_turns').on('arkapong_turns').columns(['pool', 'sort_key']),
    schema
      .createIndex('arkapong_turns_by_week')
      .on('arkapong_turns')
      .columns(['pool', 'week', 'sort_key']),
    schema
      .createIndex('arkapong_turns_by_player')
      .on('arkapong_turns')
      .columns(['player', 'pool', 'week']),
    schema
      .createTable('arkapong_reports')
      .addColumn('score_id', 'text', ofScore)
      .addColumn('reason', 'text', required)
      .addColumn('note', 'text', required)
      .addColumn('at', 'bigint', required),
    schema.createIndex('arkapong_reports_by_score').on('arkapong_reports').column('score_id'),
  ]);
