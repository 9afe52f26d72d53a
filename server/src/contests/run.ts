/** What the server does for contests by itself, every second. */
import type { Cleanups } from '../cleanups.js';
import type { Services } from '../services.js';
import { contestOf } from './contest.js';

const TICK_MS = 1000;

/** Tells the site of each contest that has closed, once the games that began in time have ended. */
async function announceClosings({ db, webhooks }: Services): Promise<void> {
  const now = Date.now();
  const underWay = db.selectFrom('arkapong_attempts').select('board').where('due_at', '>', now);
  const closed = await db
    .selectFrom('arkapong_contests')
    .selectAll()
    .where('announce_at', '<=', now)
    .where('id', 'not in', underWay)
    .execute();
  for (const row of closed) {
    await db.transaction().execute(async (trx) => {
      // Of several processes, only the first finds it unannounced.
      const isFirst = await trx
        .updateTable('arkapong_contests')
        .set({ announce_at: null })
        .where('id', '=', row.id)
        .where('announce_at', '<=', now)
        .returning('id')
        .executeTakeFirst();
      const { id, title, closes } = contestOf(row);
      if (isFirst) await webhooks.add(trx, 'board.closed', { board: id, title, closes });
    });
  }
}

export async function runContests(services: Services, cleanups: Cleanups): Promise<void> {
  const { uptime, webhooks, log } = services;
  const jobs = [uptime.beat, () => announceClosings(services), webhooks.deliverDue];
  const running = new Map<unknown, Promise<unknown>>();
  function tick(): void {
    for (const job of jobs.filter((each) => !running.has(each))) {
      const done = job().catch((err: unknown) => log.debug({ err }, 'A contest’s chore failed'));
      running.set(
        job,
        done.finally(() => running.delete(job)),
      );
    }
  }

  // Before any request, so that the time for which the server was down is on record.
  await uptime.beat();
  const timer = setInterval(tick, TICK_MS);
  cleanups.add(async () => {
    clearInterval(timer);
    webhooks.close();
    await Promise.all(running.values());
  });
}
