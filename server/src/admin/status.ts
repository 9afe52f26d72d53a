/** How the server is doing, for the console. */
import type { SelectQueryBuilder } from 'kysely';
import manifest from '../../package.json' with { type: 'json' };
import type { Database, Tables } from '../db/tables.js';
import { allLevels, unbanned } from '../galleries/levels.js';
import { findProblems } from '../health.js';
import type { Services } from '../services.js';
import type { StatusReply } from './protocol.js';

const SHOWN_FAILURES = 20;

export async function countOf<Table extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, Table, object>,
): Promise<number> {
  const row = await rows
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return (row as { count: number }).count;
}

async function webhookStatus(db: Database): Promise<StatusReply['webhooks']> {
  const all = db.selectFrom('arkapong_webhooks');
  const failed = await all
    .selectAll()
    .where('tries', '>', 0)
    .orderBy('due_at')
    .limit(SHOWN_FAILURES)
    .execute();
  return {
    pending: await countOf(all),
    failed: failed.map(({ id, body, tries, failure, due_at }) => ({
      ...{ id, tries, type: JSON.parse(body).type },
      failure: failure ?? '',
      nextAt: due_at,
    })),
  };
}

export async function statusOf(services: Services): Promise<StatusReply> {
  const { db, config, disk, catalog } = services;
  const { bytes, limit } = await disk.usage();
  const scores = db.selectFrom('arkapong_scores');
  const bannedPlayers = db
    .selectFrom('arkapong_players')
    .select('id')
    .where('banned_at', 'is not', null);
  const reported = db.selectFrom('arkapong_reports').select('score_id');
  const levels = unbanned(allLevels(db)).clearSelect();
  return {
    version: manifest.version,
    problems: (await findProblems(services)).map(({ reason }) => reason),
    disk: { bytes, limit },
    retentionDays: config.retentionDays ?? null,
    signsIn: !!config.jwt,
    games: Object.entries(catalog).map(([id, modes]) => ({ id, modes: Object.keys(modes) })),
    waiting: {
      flagged: await countOf(
        scores.where('held', 'is not', null).where('player', 'not in', bannedPlayers),
      ),
      reported: await countOf(scores.where('id', 'in', reported)),
      levels: await countOf(levels.where('state', '=', 'waiting')),
      reportedLevels: await countOf(
        levels.where('id', 'in', db.selectFrom('arkapong_level_reports').select('level')),
      ),
    },
    webhooks: config.webhook ? await webhookStatus(db) : null,
  };
}
