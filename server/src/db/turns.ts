/** The turns of the runs that a new one is compared with. */
import { sql } from 'kysely';
import { mondayOf } from '../boards/periods.js';
import { KEPT_TURNS } from '../fairness/copy.js';
import { packTurns, unpackTurns, type Turns } from '../fairness/turns.js';
import type { Database, ScoreRecord } from './tables.js';

/** The best of all time, and of this week, whose table may have other leaders. */
const RIVALS = { ever: 200, thisWeek: 30 };
/** In a week and a pool. Otherwise one player's many runs could crowd out everyone else's. */
const KEPT_PER_PLAYER = 2;

export interface Rival {
  readonly id: string;
  readonly turns: Turns;
}

/** Other players' best runs in a pool. */
export async function findRivals(
  db: Database,
  pool: string,
  { player, day }: Pick<ScoreRecord, 'player' | 'day'>,
): Promise<Rival[]> {
  const best = db
    .selectFrom('arkapong_turns')
    .select(['score_id', 'turns'])
    .where('pool', '=', pool)
    .where('player', '!=', player)
    .orderBy('sort_key');
  const ofWeek = best.where('week', '=', mondayOf(day)).limit(RIVALS.thisWeek);
  const both = db
    .selectFrom(best.limit(RIVALS.ever).as('ever'))
    .selectAll()
    .unionAll(db.selectFrom(ofWeek.as('week')).selectAll());
  // As one text, since each row costs more to fetch than to compare.
  const { text } = await db
    .selectFrom(both.as('rivals'))
    .select(sql<string | null>`string_agg(score_id || ' ' || turns, ',')`.as('text'))
    .executeTakeFirstOrThrow();
  return (text?.split(',') ?? []).map((row) => {
    const [id = '', turns = ''] = row.split(' ');
    return { id, turns: unpackTurns(turns) };
  });
}

export async function keepTurns(
  db: Database,
  pool: string,
  { id, player, sort_key, day }: ScoreRecord,
  turns: Turns,
): Promise<void> {
  const own = { pool, player, week: mondayOf(day) };
  await db
    .insertInto('arkapong_turns')
    .values({ ...own, score_id: id, sort_key, turns: packTurns(turns, KEPT_TURNS) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const kept = db
    .selectFrom('arkapong_turns')
    .select('score_id')
    .where((row) => row.and(own))
    // The sum keeps the planner from reading the whole pool in order, to save a sort of three rows.
    .orderBy((row) => row('sort_key', '+', 0))
    .limit(KEPT_PER_PLAYER);
  await db
    .deleteFrom('arkapong_turns')
    .where((row) => row.and(own))
    .where('score_id', 'not in', kept)
    .execute();
}
