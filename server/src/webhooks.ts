/** Tells the site's back end of scores, as Standard Webhooks. An event is stored with its cause, and sent until it is answered. */
import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { Webhook } from 'standardwebhooks';
import { asError } from '../../src/store/errors.js';
import type { Config } from './config.js';
import type { Database, ScoreRecord, Tables } from './db/tables.js';

const TIMEOUT_MS = 10_000;
/** While one process sends an event, the others leave it alone for this long. */
const LEASE_MS = TIMEOUT_MS + 2000;
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [2000, 60 * 60_000];
const AT_ONCE = 20;

type Pending = Tables['arkapong_webhooks'];

export interface Webhooks {
  /** Call it in the transaction that causes the event. */
  add(
    db: Database,
    type: 'score.accepted' | 'score.removed' | 'board.closed',
    data: object,
  ): Promise<void>;
  deliverDue(): Promise<void>;
  /** Gives up the requests under way. They are made again after a restart. */
  close(): void;
}

/** `subject` is the `sub` of a signed-in player. */
export const scoreEvent = (
  { id, board, name, score, time_ms }: ScoreRecord,
  subject: string | null,
): object => ({
  ...{ id, board, player: subject, name, score },
  ...(time_ms !== null && { timeMs: time_ms }),
});

async function leaseDue(db: Database): Promise<Pending[]> {
  const now = Date.now();
  const due = db.selectFrom('arkapong_webhooks').select('id').where('due_at', '<=', now);
  const ids = (await due.orderBy('due_at').limit(AT_ONCE).execute()).map(({ id }) => id);
  if (ids.length === 0) return [];
  return db.transaction().execute((trx) =>
    trx
      .updateTable('arkapong_webhooks')
      .set({ due_at: now + LEASE_MS })
      .where('id', 'in', ids)
      .where('due_at', '<=', now)
      .returningAll()
      .execute(),
  );
}

/** `failures` has, for each event, why it was not taken. */
const settle = (db: Database, events: Pending[], failures: (string | undefined)[]): Promise<void> =>
  db.transaction().execute(async (trx) => {
    for (const [index, { id, tries }] of events.entries()) {
      const failure = failures[index];
      const due_at = Date.now() + Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** tries);
      await (failure === undefined
        ? trx.deleteFrom('arkapong_webhooks').where('id', '=', id).execute()
        : trx
            .updateTable('arkapong_webhooks')
            .set({ tries: tries + 1, due_at, failure })
            .where('id', '=', id)
            .execute());
    }
  });

export function createWebhooks({ webhook }: Config, db: Database, log: Logger): Webhooks {
  if (!webhook) return { add: async () => {}, deliverDue: async () => {}, close() {} };
  const { url, secret } = webhook;
  const signer = new Webhook(secret);
  const closing = new AbortController();

  /** Returns why the site did not take it, if it did not. */
  async function send({ id, body }: Pending): Promise<string | undefined> {
    const sentAt = new Date(Date.now());
    try {
      const response = await fetch(url, {
        method: 'POST',
        body,
        headers: {
          'Content-Type': 'application/json',
          'webhook-id': id,
          'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
          'webhook-signature': signer.sign(id, sentAt, body),
        },
        // The specification counts a redirect as a failure.
        redirect: 'manual',
        signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), closing.signal]),
      });
      await response.body?.cancel();
      return response.ok ? undefined : `The site answered ${response.status}`;
    } catch (error) {
      // Not the message, which may quote an address with a password in it.
      const { name, cause } = asError(error);
      return `No answer (${(cause as NodeJS.ErrnoException | undefined)?.code ?? name})`;
    }
  }

  return {
    async add(trx, type, data) {
      const now = Date.now();
      const body = JSON.stringify({ type, timestamp: new Date(now).toISOString(), data });
      const id = `msg_${randomBytes(12).toString('hex')}`;
      await trx
        .insertInto('arkapong_webhooks')
        .values({ id, body, due_at: now, tries: 0 })
        .execute();
    },
    async deliverDue() {
      for (let events; !closing.signal.aborted && (events = await leaseDue(db)).length > 0;) {
        const failures = await Promise.all(events.map(send));
        const failure = failures.find(Boolean);
        if (failure) log.warn({ failure }, 'A webhook was not delivered');
        await settle(db, events, failures);
      }
    },
    close: () => closing.abort(),
  };
}
