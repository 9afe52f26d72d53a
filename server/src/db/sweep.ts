import { DAY_MS, today } from '../../../src/store/session/daily.js';
import { livePeriodKeys } from '../boards/periods.js';
import type { Database } from './tables.js';

/** Removes what can no longer be asked for. Scores and replays stay until someone removes them. */
export async function sweep(db: Database): Promise<void> {
  // A day late, for a process whose clock is behind.
  await db
    .deleteFrom('claims')
    .where('expires_at', '<', Date.now() - DAY_MS)
    .execute();

  // From each period to the next by the index, where `not in` would read every row.
  const live = livePeriodKeys(today());
  for (let period: string | undefined = ''; period !== undefined;) {
    if (!live.includes(period)) await db.deleteFrom('bests').where('period', '=', period).execute();
    const next: { period: string } | undefined = await db
      .selectFrom('bests')
      .select('period')
      .where('period', '>', period)
      .orderBy('period')
      .limit(1)
      .executeTakeFirst();
    period = next?.period;
  }
}
