import { key, required, runAll, type Migration } from './schema.js';

export const contests: Migration = ({ schema }) =>
  runAll([
    schema.alterTable('arkapong_players').addColumn('subject', 'text'),
    schema.alterTable('arkapong_players').addColumn('staff_name', 'text'),
    schema
      .createIndex('arkapong_scores_by_board')
      .on('arkapong_scores')
      .columns(['board', 'sort_key', 'at', 'id']),
    schema
      .createTable('arkapong_contests')
      .addColumn('id', 'text', key)
      .addColumn('definition', 'text', required)
      .addColumn('revision', 'text', required)
      .addColumn('salt', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('announce_at', 'bigint'),
    schema
      .createTable('arkapong_attempts')
      .addColumn('ticket', 'text', key)
      .addColumn('board', 'text', required)
      .addColumn('holder', 'text', required)
      .addColumn('day', 'integer', required)
      .addColumn('request_key', 'text')
      .addColumn('issued_at', 'bigint', required)
      .addColumn('due_at', 'bigint', required),
    schema
      .createIndex('arkapong_attempts_by_holder')
      .on('arkapong_attempts')
      .columns(['board', 'holder', 'day']),
    schema.createIndex('arkapong_attempts_by_due').on('arkapong_attempts').column('due_at'),
    schema
      .createTable('arkapong_outages')
      .addColumn('start', 'bigint', key)
      .addColumn('until', 'bigint', required),
    schema
      .createTable('arkapong_webhooks')
      .addColumn('id', 'text', key)
      .addColumn('body', 'text', required)
      .addColumn('due_at', 'bigint', required)
      .addColumn('tries', 'integer', required)
      .addColumn('failure', 'text'),
    schema.createIndex('arkapong_webhooks_by_due').on('arkapong_webhooks').column('due_at'),
    schema
      .createTable('arkapong_acts')
      .addColumn('id', 'text', key)
      .addColumn('at', 'bigint', required)
      .addColumn('type', 'text', required)
      .addColumn('target', 'text', required)
      .addColumn('player', 'text')
      .addColumn('undo', 'text'),
    schema.createIndex('arkapong_acts_by_time').on('arkapong_acts').columns(['at', 'id']),
    schema.createIndex('arkapong_acts_by_player').on('arkapong_acts').column('player'),
  ]);
