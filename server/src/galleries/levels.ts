/** Finds, lists and deletes published levels. */
import { sql, type SelectQueryBuilder } from 'kysely';
import type { LevelOrder, LevelRow } from '../../../src/online/galleryProtocol.js';
import { today } from '../../../src/store/days.js';
import { livePeriodKeys } from '../boards/periods.js';
import type { Database, LevelRecord, Tables } from '../db/tables.js';
import { hashOf } from '../hash.js';
import { cursorText, type Cursor } from '../http/paging.js';
import { Refusal } from '../refusal.js';

export type Levels = SelectQueryBuilder<Tables, 'arkapong_levels', LevelRecord>;

export const noSuchLevel = (id: string): Refusal =>
  new Refusal('not-found', `There is no level ${id}.`);

export const allLevels = (db: Database): Levels => db.selectFrom('arkapong_levels').selectAll();

/** A ban hides its player's levels, as it does their scores. */
export const unbanned = (levels: Levels): Levels =>
  levels.where(
    sql<boolean>`(select banned_at from arkapong_players where id = arkapong_levels.player) is null`,
  );

export const findLevel = (db: Database, id: string): Promise<LevelRecord | undefined> =>
  allLevels(db).where('id', '=', id).executeTakeFirst();

const COUNTS = { played: 'plays', liked: 'likes' } as const;

/** The highest first, and of equals the newest. */
export async function pageOfLevels(
  levels: Levels,
  { order, limit, cursor }: { order?: LevelOrder; limit: number; cursor?: Cursor },
): Promise<{ found: LevelRecord[]; next: string | null }> {
  const count = order === 'played' || order === 'liked' ? COUNTS[order] : undefined;
  const columns = [...(count ? [count] : []), 'at', 'id'] as const;
  let query = levels.limit(limit + 1);
  for (const column of columns) query = query.orderBy(column, 'desc');
  if (cursor) {
    // The cast keeps a count that is too large for its column from being an error.
    const values = [
      ...(count ? [sql`cast(${cursor.sortKey} as bigint)`] : []),
      cursor.at,
      cursor.id,
    ];
    query = query.where(
      sql<boolean>`(${sql.join(columns.map((column) => sql.ref(column)))}) < (${sql.join(values)})`,
    );
  }
  const found = await query.execute();
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    found: found.slice(0, limit),
    next: last ? cursorText({ ...last, sortKey: count ? last[count] : 0 }) : null,
  };
}

export const likerOf = (level: string, player: string): string => hashOf('like', level, player);

export function publicFields(level: LevelRecord): Omit<LevelRow, 'isOwn' | 'isLiked'> {
  const { id, game, title, name, text, at, plays, clears, likes } = level;
  return {
    id,
    game,
    title,
    name,
    text,
    at,
    plays,
    clears,
    likes,
    board: level.state === 'shown' ? level.board : null,
  };
}

export async function rowsFor(
  db: Database,
  levels: readonly LevelRecord[],
  player: string | undefined,
): Promise<LevelRow[]> {
  const likes =
    player && levels.length > 0
      ? await db
          .selectFrom('arkapong_likes')
          .select('level')
          .where(
            'level',
            'in',
            levels.map(({ id }) => id),
          )
          .where(
            'holder',
            'in',
            levels.map(({ id }) => likerOf(id, player)),
          )
          .execute()
      : [];
  return levels.map((level) => ({
    ...publicFields(level),
    isOwn: level.player === player,
    isLiked: likes.some((like) => like.level === level.id),
  }));
}

/** For good, with their leaderboards. Call it in a transaction. */
export async function deleteLevels(db: Database, levels: Levels): Promise<void> {
  const boards = levels.clearSelect().select('board');
  await db
    .deleteFrom('arkapong_bests')
    .where('period', 'in', livePeriodKeys(today()))
    .where('board', 'in', boards)
    .execute();
  await db.deleteFrom('arkapong_scores').where('board', 'in', boards).execute();
  await db
    .deleteFrom('arkapong_levels')
    .where('id', 'in', levels.clearSelect().select('id'))
    .execute();
}
