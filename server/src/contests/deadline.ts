/** An entry must arrive soon after its game could have ended, so that it cannot be slowed or rewound at leisure. */
import type { Redis } from 'ioredis';
import { ALLOWANCE_MS } from '../../../src/online/contestProtocol.js';
import type { Ticket } from '../boards/tickets.js';
import { createNotes } from '../cluster/notes.js';
import { hashOf } from '../hash.js';
import { Refusal } from '../refusal.js';
import type { Uptime } from './uptime.js';

/** For a request that left the browser just in time. */
const GRACE_MS = 5000;
const MEMORY_MS = 24 * 60 * 60_000;

export interface Deadlines {
  /** Notes that this very replay came at `at`, though the server could not take it. */
  defer(ticket: Ticket, replay: string, at: number): Promise<void>;
  /** Throws `too-late`. Returns by when more of the game must come. */
  check(
    ticket: Ticket,
    replay: string,
    run: { durationMs: number; arrivedAt: number },
  ): Promise<number>;
}

export function createDeadlines(uptime: Uptime, redis?: Redis): Deadlines {
  // One note for each ticket: a mark of its latest deferred replay, and when that first came.
  const notes = createNotes('deferred', MEMORY_MS, redis);
  const markOf = (replay: string): number => parseInt(hashOf(replay).slice(0, 13), 16);

  async function firstArrival({ id }: Ticket, replay: string, at: number): Promise<number> {
    const mark = markOf(replay);
    const known = [notes.own(id), await notes.shared(id)].filter(([each]) => each === mark);
    return Math.min(at, ...known.map(([, time = at]) => time));
  }

  return {
    async defer(ticket, replay, at) {
      notes.set(ticket.id, [markOf(replay), await firstArrival(ticket, replay, at)]);
    },
    async check(ticket, replay, { durationMs, arrivedAt }) {
      const dueAt = ticket.issuedAt + durationMs + ALLOWANCE_MS;
      if (arrivedAt <= dueAt + GRACE_MS) return dueAt;
      const lostMs = await uptime.lostSince(ticket.issuedAt);
      if ((await firstArrival(ticket, replay, arrivedAt)) > dueAt + GRACE_MS + lostMs)
        throw new Refusal(
          'too-late',
          'That game took over two minutes longer to arrive than to play.',
        );
      return dueAt + lostMs;
    },
  };
}
