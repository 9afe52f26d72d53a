/** Compares a run with the best of its pool, and keeps the pools filled. */
import { bindReplay, decodeReplay } from '../../../src/game/replay/decode.js';
import { DAY_MS, today } from '../../../src/store/days.js';
import { claim, lock } from '../db/claims.js';
import { findReplay } from '../db/scores.js';
import type { Database, ScoreRecord } from '../db/tables.js';
import { findRivals, keepTurns } from '../db/turns.js';
import { findOriginal } from '../fairness/copy.js';
import { turnsOf, type Turns } from '../fairness/turns.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { poolOf, type BoardRules } from './catalog.js';
import { periodKey } from './periods.js';

/** How long a run is remembered after its row has gone: as long as any ticket lasts. */
const REMEMBERED_MS = 7 * DAY_MS;
const LEADERS = 200;
const FILLED = 'pools filled';

/** Returns the id of a score that the run resembles. Throws `copied` if it is a copy. */
export async function checkForCopy(
  db: Database,
  pool: string,
  row: ScoreRecord,
  turns: Turns,
): Promise<string | undefined> {
  const until = row.at + REMEMBERED_MS;
  // Of two copies that are sent at once, the second then sees the first.
  await lock(db, `pool ${pool}`);
  const isFirst = await claim(db, `run ${pool} ${row.digest}`, row.player, until);
  const original = findOriginal(turns, await findRivals(db, pool, row));
  if (!isFirst || original?.verdict === 'refuse')
    throw new Refusal('copied', 'That game is a copy of another player’s.');
  return original?.rival.id;
}

/** Adds a stored score to its pool. Only its inputs are read: it is not played. */
export async function addToPool(
  { catalog }: Services,
  db: Database,
  board: BoardRules,
  row: ScoreRecord,
): Promise<void> {
  const pool = poolOf(board, row.day);
  const decoded = pool && decodeReplay(await findReplay(db, row.id));
  if (!pool || !decoded) return;
  const bound = bindReplay(decoded, catalog[decoded.game]?.[decoded.mode]);
  await keepTurns(db, pool, row, turnsOf(bound));
  await claim(db, `run ${pool} ${row.digest}`, row.player, Date.now() + REMEMBERED_MS);
}

/** Once for a database: its leaders from before it had pools are added, so that their runs cannot be copied. */
export async function fillPools(services: Services): Promise<void> {
  const { db, boards } = services;
  const mark = db.selectFrom('arkapong_settings').select('name').where('name', '=', FILLED);
  if (await mark.executeTakeFirst()) return;
  await db.transaction().execute(async (trx) => {
    // First, so that another process that starts now waits here.
    await trx
      .insertInto('arkapong_settings')
      .values({ name: FILLED, value: '' })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    for (const board of boards.builtIn.filter((each) => poolOf(each, today()))) {
      const leaders = await trx
        .selectFrom('arkapong_bests as best')
        .innerJoin('arkapong_scores', 'arkapong_scores.id', 'best.score_id')
        .selectAll('arkapong_scores')
        .where('best.period', '=', periodKey(board.isRace ? 'all' : 'day', today()))
        .where('best.board', '=', board.id)
        .orderBy('best.sort_key')
        .limit(LEADERS)
        .execute();
      for (const row of leaders) await addToPool(services, trx, board, row);
    }
  });
}
