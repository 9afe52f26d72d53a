/** Reads and removes single scores. boards/submit.ts adds them. */
import { sql, type SelectQueryBuilder } from 'kysely';
import { rebuildBests } from './bests.js';
import { withPlayer } from './players.js';
import type { Database, ScoreRecord, Tables } from './tables.js';

export type StoredScore = ScoreRecord & { banned_at: number | null };

const selectScores = (
  db: Database,
): SelectQueryBuilder<Tables, 'arkapong_scores' | 'arkapong_players', StoredScore> =>
  db
    .selectFrom('arkapong_scores')
    .innerJoin('arkapong_players', 'arkapong_players.id', 'arkapong_scores.player')
    .selectAll('arkapong_scores')
    .select('banned_at');

export const findScore = (
  db: Database,
  column: 'id' | 'ticket',
  value: string,
): Promise<StoredScore | undefined> =>
  selectScores(db).where(`arkapong_scores.${column}`, '=', value).executeTakeFirst();

export async function findReplay(db: Database, id: string): Promise<string | undefined> {
  const replay = db.selectFrom('arkapong_replays').select('text').where('score_id', '=', id);
  return (await replay.executeTakeFirst())?.text;
}

export interface ScoreFilter {
  board?: string;
  player?: string;
  /** Only what comes after this one in the list. */
  after?: Pick<ScoreRecord, 'at' | 'id'>;
  limit: number;
}

/** The latest first, a banned player's too. */
export function listScores(db: Database, filter: ScoreFilter): Promise<StoredScore[]> {
  const { board, player, after, limit } = filter;
  let query = selectScores(db)
    .orderBy('at', 'desc')
    .orderBy('arkapong_scores.id', 'desc')
    .limit(limit);
  if (board) query = query.where('board', '=', board);
  if (player) query = query.where('player', '=', player);
  if (after)
    query = query.where(sql<boolean>`(at, arkapong_scores.id) < (${after.at}, ${after.id})`);
  return query.execute();
}

/** The player's next best takes its place. */
export const removeScore = (db: Database, { id, player }: ScoreRecord): Promise<void> =>
  withPlayer(db, player, async (trx, isBanned) => {
    await trx.deleteFrom('arkapong_scores').where('id', '=', id).execute();
    if (!isBanned) await rebuildBests(trx, player);
  });
