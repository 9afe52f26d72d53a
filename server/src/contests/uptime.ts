/** Records the times at which no process could take a score, so that they count against no entry. */
import { lock } from '../db/claims.js';
import type { Disk } from '../db/disk.js';
import type { Database } from '../db/tables.js';

const BEAT_MS = 10_000;
/** Longer than the longest game, after which no attempt depends on the record. */
const WATCHED_MS = 3 * 60 * 60_000;
/** A gap this long between two calls means that the process was frozen. */
const STALL_MS = 10_000;
const LAST_BEAT = 'last beat';

export interface Uptime {
  /** Call every second or so. While games are being played, it notes that scores can be stored. */
  beat(): Promise<void>;
  /** How much of the time since `start` was an outage. */
  lostSince(start: number): Promise<number>;
}

/** `isAfterOutage`: the time since any process's last beat is recorded as one. */
const writeBeat = (db: Database, isAfterOutage: boolean): Promise<void> =>
  db.transaction().execute(async (trx) => {
    await lock(trx, LAST_BEAT);
    const now = Date.now();
    const last = await trx
      .selectFrom('arkapong_settings')
      .select('value')
      .where('name', '=', LAST_BEAT)
      .executeTakeFirst();
    const start = Number(last?.value ?? 0);
    // A shorter gap shows that another process has been taking scores.
    if (isAfterOutage && now - start > 2 * BEAT_MS)
      await trx.insertInto('arkapong_outages').values({ start, until: now }).execute();
    const value = String(Math.max(start, now));
    await trx
      .insertInto('arkapong_settings')
      .values({ name: LAST_BEAT, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  });

export function createUptime(db: Database, disk: Disk): Uptime {
  /** A process that has just started does not know how long it was away. */
  let wasAway = true;
  let [beatAt, calledAt] = [0, performance.now()];
  let beating: Promise<void> | undefined;

  const isStalled = (): boolean => performance.now() - calledAt > STALL_MS;

  async function beatOnce(): Promise<void> {
    if (!wasAway && Date.now() - beatAt < BEAT_MS) return;
    const recent = db
      .selectFrom('arkapong_attempts')
      .select('ticket')
      .where('due_at', '>', Date.now() - WATCHED_MS);
    if (wasAway || (await recent.limit(1).executeTakeFirst())) {
      await disk.checkRoom();
      await writeBeat(db, wasAway);
      beatAt = Date.now();
    }
    wasAway = false;
  }

  function beat(): Promise<void> {
    wasAway ||= isStalled();
    calledAt = performance.now();
    return (beating ??= beatOnce()
      .catch(() => void (wasAway = true))
      .finally(() => (beating = undefined)));
  }

  return {
    beat,
    async lostSince(start) {
      if (wasAway || isStalled()) await beat();
      const outages = await db
        .selectFrom('arkapong_outages')
        .selectAll()
        .where('until', '>', start)
        .execute();
      return outages.reduce((sum, outage) => sum + outage.until - Math.max(start, outage.start), 0);
    },
  };
}
