/** Makes, changes and deletes contests. */
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { logAct } from '../admin/acts.js';
import { lock } from '../db/claims.js';
import type { Database } from '../db/tables.js';
import { Refusal } from '../refusal.js';
import { contestOf, type Contest } from './contest.js';
import { LOCKED_FIELDS, type ContestDefinition } from './definition.js';

export async function findContest(db: Database, id: string): Promise<Contest | undefined> {
  const row = await db
    .selectFrom('arkapong_contests')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  return row && contestOf(row);
}

export const listContests = async (db: Database): Promise<Contest[]> =>
  (
    await db.selectFrom('arkapong_contests').selectAll().orderBy('created_at', 'desc').execute()
  ).map(contestOf);

/**
 * Cancels a contest's tickets, and throws `locked` if it has an entry. In this order an entry that is being
 * stored now cannot be missed, since it holds its ticket's row until it is committed.
 */
async function cancelTickets(db: Database, id: string, refusal: string): Promise<void> {
  await db.deleteFrom('arkapong_attempts').where('board', '=', id).execute();
  const entry = db.selectFrom('arkapong_scores').select('id').where('board', '=', id).limit(1);
  if (await entry.executeTakeFirst()) throw new Refusal('locked', refusal);
}

async function checkChange(db: Database, old: Contest, next: ContestDefinition): Promise<void> {
  const changed = LOCKED_FIELDS.find((field) => !isDeepStrictEqual(old[field], next[field]));
  if (changed)
    return cancelTickets(
      db,
      old.id,
      `${changed}: The rules cannot change once there is an entry. Send it as it is now`,
    );
  // Its replays have been public since then.
  if (old.closes !== next.closes && old.closesAt <= Date.now())
    await cancelTickets(
      db,
      old.id,
      'closes: A contest with entries cannot change once it has closed',
    );
}

/** Returns whether it is new. */
export const putContest = (db: Database, id: string, given: ContestDefinition): Promise<boolean> =>
  db.transaction().execute(async (trx) => {
    await lock(trx, `contest ${id}`);
    const definition = JSON.stringify(given);
    const old = await findContest(trx, id);
    if (!old && given.closes && Date.parse(given.closes) <= Date.now())
      throw new Refusal('bad-request', 'closes: That time has passed');
    if (old) await checkChange(trx, old, JSON.parse(definition));
    const [revision, salt] = [randomBytes(8).toString('hex'), randomBytes(8).toString('hex')];
    const announce_at = given.closes ? Date.parse(given.closes) : null;
    const changes = { definition, revision, ...(old?.closes !== given.closes && { announce_at }) };
    await trx
      .insertInto('arkapong_contests')
      .values({ id, salt, created_at: Date.now(), ...changes })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(changes))
      .execute();
    await logAct(trx, { type: old ? 'contest.changed' : 'contest.made', target: id });
    return !old;
  });

export const deleteContest = (db: Database, id: string): Promise<void> =>
  db.transaction().execute(async (trx) => {
    await cancelTickets(trx, id, 'A contest with entries cannot be deleted. Remove them first.');
    await trx.deleteFrom('arkapong_contests').where('id', '=', id).execute();
    await logAct(trx, { type: 'contest.deleted', target: id });
  });
