/** Keeps each player's best in step with their scores. Change them only with the player locked. */
import { sql } from 'kysely';
import { today } from '../../../src/store/days.js';
import { livePeriodKeys, periodKeysOf } from '../boards/periods.js';
import type { Database, ScoreRecord, Tables } from './tables.js';

type Entry = Pick<ScoreRecord, 'id' | 'board' | 'player' | 'sort_key' | 'at' | 'day'>;

const placesOf = ({ id, board, player, sort_key, at, day }: Entry): Tables['arkapong_bests'][] =>
  periodKeysOf(day).map((period) => ({ board, period, player, sort_key, at, score_id: id }));

/** Makes a new score its player's best in each period where it beats the old one. */
export async function raiseBests(db: Database, entry: Entry): Promise<void> {
  const { id, sort_key, at } = entry;
  await db
    .insertInto('arkapong_bests')
    .values(placesOf(entry))
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'board', 'period'])
        .doUpdateSet({ sort_key, at, score_id: id })
        .where(sql<boolean>`excluded.sort_key < arkapong_bests.sort_key`),
    )
    .execute();
}

export async function clearBests(db: Database, player: string): Promise<void> {
  await db.deleteFrom('arkapong_bests').where('player', '=', player).execute();
}

/** Recomputes a player's bests, after a score has changed or gone. */
export async function rebuildBests(db: Database, player: string): Promise<void> {
  const worstFirst = await db
    .selectFrom('arkapong_scores')
    .select(['id', 'board', 'player', 'sort_key', 'at', 'day'])
    .where('player', '=', player)
    .where('held', 'is', null)
    .orderBy('sort_key', 'desc')
    .orderBy('at', 'desc')
    .execute();
  const live = livePeriodKeys(today());
  const places = worstFirst.flatMap(placesOf).filter(({ period }) => live.includes(period));
  const bests = new Map(places.map((place) => [`${place.board} ${place.period}`, place]));
  await clearBests(db, player);
  if (bests.size > 0)
    await db
      .insertInto('arkapong_bests')
      .values([...bests.values()])
      .execute();
}

/** The id of a player's best score of all time, by board. It may be held. */
export async function listBests(db: Database, player: string): Promise<Record<string, string>> {
  const worstFirst = await db
    .selectFrom('arkapong_scores')
    .select(['board', 'id'])
    .where('player', '=', player)
    .orderBy('sort_key', 'desc')
    .orderBy('at', 'desc')
    .execute();
  return Object.fromEntries(worstFirst.map(({ board, id }) => [board, id]));
}
