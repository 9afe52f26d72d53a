/** Single scores, and their replays. */
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Database, ScoreRecord, Tables } from './tables.js';

export type StoredScore = ScoreRecord & { banned_at: number | null; subject: string | null };

const selectScores = (
  db: Database,
): SelectQueryBuilder<Tables, 'arkapong_scores' | 'arkapong_players', StoredScore> =>
  db
    .selectFrom('arkapong_scores')
    .innerJoin('arkapong_players', 'arkapong_players.id', 'arkapong_scores.player')
    .selectAll('arkapong_scores')
    .select(['banned_at', 'subject']);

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

export async function addScore(db: Database, row: ScoreRecord, replay: string): Promise<void> {
  await db.insertInto('arkapong_scores').values(row).execute();
  await db.insertInto('arkapong_replays').values({ score_id: row.id, text: replay }).execute();
}

/** For a run that has been played on. Its reports stay, and its turns must be kept afresh. */
export async function updateScore(
  db: Database,
  { id, ...row }: ScoreRecord,
  text: string,
): Promise<void> {
  await db.updateTable('arkapong_scores').set(row).where('id', '=', id).execute();
  await db.updateTable('arkapong_replays').set({ text }).where('score_id', '=', id).execute();
  await db.deleteFrom('arkapong_turns').where('score_id', '=', id).execute();
}

export interface ScoreFilter {
  board?: string;
  player?: string;
  /** Only those that wait for staff, for this reason. */
  waiting?: 'flagged' | 'reported';
  /** Only what comes after this one in the list. */
  after?: Pick<ScoreRecord, 'sort_key' | 'at' | 'id'>;
  /** `latest` if left out. */
  order?: 'latest' | 'best';
  limit: number;
}

/** A banned player's too. */
export function listScores(db: Database, filter: ScoreFilter): Promise<StoredScore[]> {
  const { board, player, waiting, after, order, limit } = filter;
  const direction = order === 'best' ? 'asc' : 'desc';
  let query = selectScores(db)
    .$if(order === 'best', (scores) => scores.orderBy('sort_key'))
    .orderBy('at', direction)
    .orderBy('arkapong_scores.id', direction)
    .limit(limit);
  if (board) query = query.where('board', '=', board);
  if (player) query = query.where('player', '=', player);
  if (waiting === 'flagged')
    query = query.where('held', 'is not', null).where('banned_at', 'is', null);
  if (waiting === 'reported') {
    const reported = db.selectFrom('arkapong_reports').select('score_id');
    query = query.where('arkapong_scores.id', 'in', reported);
  }
  if (!after) return query.execute();
  const isAfter =
    order === 'best'
      ? sql<boolean>`(sort_key, at, arkapong_scores.id) > (${after.sort_key}, ${after.at}, ${after.id})`
      : sql<boolean>`(at, arkapong_scores.id) < (${after.at}, ${after.id})`;
  return query.where(isAfter).execute();
}

export async function scoresOf(
  db: Database,
  player: string,
  board?: string,
): Promise<StoredScore[]> {
  // Filtered here, or the planner might read the whole board to find them.
  const all = await selectScores(db).where('player', '=', player).execute();
  return all.filter((score) => !board || score.board === board);
}
