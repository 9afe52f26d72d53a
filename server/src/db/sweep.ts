import { DAY_MS, today } from '../../../src/store/days.js';
import { UNDO_MS } from '../admin/protocol.js';
import { livePeriodKeys } from '../boards/periods.js';
import { allLevels, deleteLevels } from '../galleries/levels.js';
import { rebuildBests } from './bests.js';
import { withPlayer } from './players.js';
import type { Database } from './tables.js';

/** Removes what can no longer be asked for. Scores and replays stay. */
export async function sweep(db: Database): Promise<void> {
  // Each in a transaction of its own, so that it holds no lock while it waits for another.
  const write = (change: (trx: Database) => { execute(): Promise<unknown> }): Promise<unknown> =>
    db.transaction().execute((trx) => change(trx).execute());

  // Claims are kept a day longer, in case another process's clock is behind.
  const expiry = Date.now() - DAY_MS;
  await write((trx) => trx.deleteFrom('arkapong_claims').where('expires_at', '<', expiry));

  // A ticket lasts a week.
  const lastUse = expiry - 7 * DAY_MS;
  await write((trx) => trx.deleteFrom('arkapong_attempts').where('due_at', '<', lastUse));
  await write((trx) => trx.deleteFrom('arkapong_outages').where('until', '<', lastUse));
  await write((trx) =>
    trx
      .updateTable('arkapong_acts')
      .set({ undo: null })
      .where('at', '<', Date.now() - UNDO_MS)
      .where('undo', 'is not', null),
  );

  await db.transaction().execute((trx) =>
    deleteLevels(
      trx,
      allLevels(trx)
        .where('state', '=', 'removed')
        .where('removed_at', '<', Date.now() - UNDO_MS),
    ),
  );

  // Steps through the periods by the index, since `not in` would read every row.
  const live = livePeriodKeys(today());
  for (let period: string | undefined = ''; period !== undefined;) {
    const past: string = period;
    if (!live.includes(past))
      await write((trx) => trx.deleteFrom('arkapong_bests').where('period', '=', past));
    const next: { period: string } | undefined = await db
      .selectFrom('arkapong_bests')
      .select('period')
      .where('period', '>', period)
      .orderBy('period')
      .limit(1)
      .executeTakeFirst();
    period = next?.period;
  }
}

/** Removes the scores that are older than the operator keeps them, one player at a time. */
export async function removeOldScores(
  db: Database,
  days: number | undefined,
  signal: AbortSignal,
): Promise<void> {
  if (days === undefined) return;
  const cutoff = Date.now() - days * DAY_MS;
  const oldest = db
    .selectFrom('arkapong_scores')
    .select('player')
    .where('at', '<', cutoff)
    .limit(1);
  for (let found; !signal.aborted && (found = await oldest.executeTakeFirst());) {
    const { player } = found;
    await withPlayer(db, player, async (trx, isBanned) => {
      await trx
        .deleteFrom('arkapong_scores')
        .where('player', '=', player)
        .where('at', '<', cutoff)
        .execute();
      if (!isBanned) await rebuildBests(trx, player);
    });
  }
}
