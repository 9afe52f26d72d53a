import { clearBests, rebuildBests } from './bests.js';
import type { Database } from './tables.js';

/** Runs a transaction while no other, in any process, can change that player's rows. */
export const withPlayer = <T>(
  db: Database,
  player: string,
  change: (db: Database, isBanned: boolean) => Promise<T>,
): Promise<T> =>
  db.transaction().execute(async (trx) => {
    // A write, so that it locks the row in PostgreSQL and the file in SQLite.
    const { banned_at } = await trx
      .insertInto('arkapong_players')
      .values({ id: player })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: player }))
      .returning('banned_at')
      .executeTakeFirstOrThrow();
    return change(trx, banned_at !== null);
  });

/** Removes all of a player's data, except a ban. */
export const erasePlayer = (db: Database, player: string): Promise<void> =>
  withPlayer(db, player, async (trx, isBanned) => {
    await clearBests(trx, player);
    await trx.deleteFrom('arkapong_scores').where('player', '=', player).execute();
    if (!isBanned) await trx.deleteFrom('arkapong_players').where('id', '=', player).execute();
  });

/** A ban hides scores and does not delete them, so that lifting the ban brings them back. */
export const setBan = (db: Database, player: string, isBanned: boolean): Promise<void> =>
  withPlayer(db, player, async (trx) => {
    const banned_at = isBanned ? Date.now() : null;
    await trx.updateTable('arkapong_players').set({ banned_at }).where('id', '=', player).execute();
    await (isBanned ? clearBests : rebuildBests)(trx, player);
  });

export const isKnownPlayer = async (db: Database, player: string): Promise<boolean> =>
  !!(await db
    .selectFrom('arkapong_players')
    .select('id')
    .where('id', '=', player)
    .executeTakeFirst());

export async function isBannedPlayer(db: Database, player: string): Promise<boolean> {
  const row = db.selectFrom('arkapong_players').select('banned_at').where('id', '=', player);
  return typeof (await row.executeTakeFirst())?.banned_at === 'number';
}

export const listBans = (db: Database): Promise<{ player: string; at: number }[]> =>
  db
    .selectFrom('arkapong_players')
    .select(['id as player', 'banned_at as at'])
    .where('banned_at', 'is not', null)
    .$narrowType<{ at: number }>()
    .orderBy('banned_at', 'desc')
    .execute();
