/** A player's one name. It is kept on their scores, so it goes with the last of them. */
import type { Database } from './tables.js';

/** The latest that is not empty, since the rows of an earlier release may differ. */
export async function findName(db: Database, player: string): Promise<string> {
  const row = await db
    .selectFrom('arkapong_scores')
    .select('name')
    .where('player', '=', player)
    .where('name', '!=', '')
    .orderBy('at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.name ?? '';
}

/** Call it with the player locked. */
export async function setName(db: Database, player: string, name: string): Promise<void> {
  await db
    .updateTable('arkapong_scores')
    .set({ name })
    .where('player', '=', player)
    .where('name', '!=', name)
    .execute();
}
