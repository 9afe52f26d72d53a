import type { Database, Tables } from './tables.js';

export type PlayerRecord = Tables['arkapong_players'];

/** Runs a transaction while no other, in any process, can change that player's rows. */
export const withPlayer = <T>(
  db: Database,
  player: string,
  change: (db: Database, isBanned: boolean, record: PlayerRecord) => Promise<T>,
): Promise<T> =>
  db.transaction().execute(async (trx) => {
    // A write, so that it locks the row in PostgreSQL and the file in SQLite.
    const record = await trx
      .insertInto('arkapong_players')
      .values({ id: player })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: player }))
      .returningAll()
      .executeTakeFirstOrThrow();
    return change(trx, record.banned_at !== null, record);
  });

export const findPlayer = (db: Database, player: string): Promise<PlayerRecord | undefined> =>
  db.selectFrom('arkapong_players').selectAll().where('id', '=', player).executeTakeFirst();

export async function updatePlayer(
  db: Database,
  player: string,
  changes: Partial<PlayerRecord>,
): Promise<void> {
  await db.updateTable('arkapong_players').set(changes).where('id', '=', player).execute();
}

export const listBans = (db: Database): Promise<{ player: string; at: number }[]> =>
  db
    .selectFrom('arkapong_players')
    .select(['id as player', 'banned_at as at'])
    .where('banned_at', 'is not', null)
    .$narrowType<{ at: number }>()
    .orderBy('banned_at', 'desc')
    .execute();
