import { hashOf } from '../hash.js';
import type { Database } from './tables.js';

/**
 * Claims something for its first taker, and says whether that is `taker`. The claim keeps no more
 * of them than it needs to know them again.
 */
export async function claim(
  db: Database,
  id: string,
  taker: string,
  expiresAt: number,
): Promise<boolean> {
  const holder = hashOf(id, taker);
  const first = await db
    .insertInto('arkapong_claims')
    .values({ id, holder, expires_at: expiresAt })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ id }))
    .returning('holder')
    .executeTakeFirstOrThrow();
  return first.holder === holder;
}

/** Makes any other transaction that locks the same name wait until this one ends. */
export async function lock(db: Database, name: string): Promise<void> {
  await claim(db, `lock ${name}`, '', Date.now());
}
