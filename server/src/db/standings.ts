/** Reads a board. Every query reads a bounded range of one index, so a board's size does not matter. */
import { sql, type SelectQueryBuilder } from 'kysely';
import { LOWEST_EXACT_RANK } from '../../../src/online/protocol.js';
import type { Database, Place, ScoreRecord, Tables } from './tables.js';

/** One board in one period. */
export interface Standings {
  readonly board: string;
  readonly period: string;
}

export interface RankedScore
  extends Place, Pick<ScoreRecord, 'name' | 'score' | 'time_ms' | 'day' | 'held'> {
  readonly rank: number | null;
}

export interface Page {
  readonly rows: RankedScore[];
  /** The place of the last row, if more follow it. */
  readonly last: Place | undefined;
}

type Comparison = '<' | '>' | '>=';

const PLACE = ['sort_key', 'at', 'score_id'] as const;

function selectPlaces(
  db: Database,
  { board, period }: Standings,
  bound?: [Comparison, Place],
  direction: 'asc' | 'desc' = 'asc',
): SelectQueryBuilder<Tables, 'arkapong_bests', Place> {
  const places = PLACE.reduce(
    (query, column) => query.orderBy(column, direction),
    db
      .selectFrom('arkapong_bests')
      .select(PLACE)
      .where('period', '=', period)
      .where('board', '=', board),
  );
  if (!bound) return places;
  const [comparison, { sort_key, at, score_id }] = bound;
  return places.where(
    sql<boolean>`(sort_key, at, score_id) ${sql.raw(comparison)} (${sort_key}, ${at}, ${score_id})`,
  );
}

export const findPlace = (
  db: Database,
  standings: Standings,
  player: string,
): Promise<Place | undefined> =>
  db
    .selectFrom('arkapong_bests')
    .select(PLACE)
    .where((row) => row.and({ ...standings, player }))
    .executeTakeFirst();

const exact = (rank: number): number | null => (rank > LOWEST_EXACT_RANK ? null : rank);

async function countAhead(db: Database, standings: Standings, place: Place): Promise<number> {
  const ahead = selectPlaces(db, standings, ['<', place])
    .clearSelect()
    .select(sql.lit(1).as('one'));
  const { count } = await db
    .selectFrom(ahead.limit(LOWEST_EXACT_RANK).as('ahead'))
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export async function rankOf(
  db: Database,
  standings: Standings,
  player: string,
): Promise<number | null> {
  const place = await findPlace(db, standings, player);
  return place ? exact(1 + (await countAhead(db, standings, place))) : null;
}

/** From the top, or from a bound. */
export async function readPage(
  db: Database,
  standings: Standings,
  limit: number,
  bound?: ['>' | '>=', Place],
): Promise<Page> {
  const found = await db
    .selectFrom(
      selectPlaces(db, standings, bound)
        .limit(limit + 1)
        .as('places'),
    )
    .innerJoin('arkapong_scores', 'arkapong_scores.id', 'places.score_id')
    .selectAll('places')
    .select(['name', 'score', 'time_ms', 'day', 'held'])
    .orderBy('places.sort_key')
    .orderBy('places.at')
    .orderBy('places.score_id')
    .execute();
  const ahead = bound && found[0] ? await countAhead(db, standings, found[0]) : 0;
  return {
    last: found.length > limit ? found[limit - 1] : undefined,
    rows: found.slice(0, limit).map((row, index) => ({ ...row, rank: exact(ahead + index + 1) })),
  };
}

/** A page with `place` in its middle, or as near to that as the top allows. */
export async function readAround(
  db: Database,
  standings: Standings,
  limit: number,
  place: Place,
): Promise<Page> {
  const above = await selectPlaces(db, standings, ['<', place], 'desc')
    .limit(Math.floor(limit / 2))
    .execute();
  return readPage(db, standings, limit, ['>=', above.at(-1) ?? place]);
}
