import { DAY_MS, today } from '../../../src/store/days.js';
import { livePeriodKeys } from '../boards/periods.js';
import type { Database } from './tables.js';

/** Removes what can no longer be asked for. Scores and replays stay until someone removes them. */
export async function sweep(db: Database): Promise<void> {
  // Each in a transaction of its own, so that it holds no lock while it waits for another.
  const write = (change: (trx: Database) => { execute(): Promise<unknown> }): Promise<unknown> =>
    db.transaction().execute((trx) => change(trx).execute());

  // Claims are kept a day longer, in case another process's clock is behind.
  const expiry = Date.now() - DAY_MS;
  await write((trx) => trx.deleteFrom('arkapong_claims').where('expires_at', '<', expiry));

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
