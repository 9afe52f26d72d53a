/** A contest's attempts. Taking a ticket spends one. */
import { ALLOWANCE_MS } from '../../../src/online/contestProtocol.js';
import { lock } from '../db/claims.js';
import { findPlayer } from '../db/players.js';
import type { Database, Tables } from '../db/tables.js';
import { hashOf } from '../hash.js';
import type { Caller } from '../http/caller.js';
import { banned, Refusal } from '../refusal.js';
import { contestDay, startOfDay, type Contest } from './contest.js';

/** A request whose answer was lost gets the same ticket for this long. Later, too little of its time is left. */
const REPEAT_MS = 60_000;

export interface Attempt {
  readonly ticket: string;
  readonly issued_at: number;
}

const holderOf = ({ salt }: Contest, player: string | undefined): string =>
  player ? hashOf(salt, player) : '';

const iso = (time: number): string => new Date(time).toISOString();

const attemptsToday = (
  db: Database,
  contest: Contest,
  player: string | undefined,
  now: number,
): Promise<Pick<Tables['arkapong_attempts'], 'ticket' | 'issued_at' | 'request_key'>[]> =>
  db
    .selectFrom('arkapong_attempts')
    .select(['ticket', 'issued_at', 'request_key'])
    .where((row) =>
      row.and({
        board: contest.id,
        holder: holderOf(contest, player),
        day: contestDay(contest, now),
      }),
    )
    .execute();

/** Null if there is no limit. */
export const attemptsLeft = async (
  db: Database,
  contest: Contest,
  player: string,
): Promise<number | null> =>
  contest.attemptsPerDay &&
  Math.max(
    0,
    contest.attemptsPerDay - (await attemptsToday(db, contest, player, Date.now())).length,
  );

export function checkEntrant({ players }: Contest, { customer }: Caller): void {
  if (players === 'signed-in' && !customer)
    throw new Refusal('sign-in', 'This contest needs the site’s token in Authorization: Bearer.');
}

function checkIsOpen({ opensAt, closesAt }: Contest, now: number): void {
  if (now < opensAt) throw new Refusal('not-open', `The contest opens at ${iso(opensAt)}.`);
  if (now >= closesAt) throw new Refusal('closed', `The contest closed at ${iso(closesAt)}.`);
}

/** Records an attempt under the id `ticket`, or gives the one that an earlier request with this `key` made. */
export function spendAttempt(
  db: Database,
  contest: Contest,
  { player, ticket, key }: { player: string | undefined; ticket: string; key: string | undefined },
): Promise<Attempt> {
  const { id: board, attemptsPerDay } = contest;
  const holder = holderOf(contest, player);
  if (attemptsPerDay && !player)
    throw new Refusal(
      'bad-request',
      'player: This contest counts attempts, so it needs a player’s secret',
    );
  return db.transaction().execute(async (trx) => {
    if (player) await lock(trx, `attempts ${holder}`);
    // Read after the wait for the lock, so that no ticket is dated after the close.
    const now = Date.now();
    const earlier = player ? await attemptsToday(trx, contest, player, now) : [];
    const repeated = earlier.find(
      (each) => key && each.request_key === key && now - each.issued_at < REPEAT_MS,
    );
    if (repeated) return repeated;

    checkIsOpen(contest, now);
    if (player && (await findPlayer(trx, player))?.banned_at) throw banned();
    const day = contestDay(contest, now);
    if (attemptsPerDay && earlier.length >= attemptsPerDay)
      throw new Refusal(
        'no-attempts',
        `No attempt is left until ${iso(startOfDay(contest, day + 1))}.`,
      );
    const attempt = { ticket, board, holder, day, request_key: key, issued_at: now };
    await trx
      .insertInto('arkapong_attempts')
      .values({ ...attempt, due_at: now + ALLOWANCE_MS })
      .execute();
    return attempt;
  });
}

/** Notes when more of an attempt's game is due. Throws unless the attempt is this player's, and still stands. */
export async function extendAttempt(
  db: Database,
  contest: Contest,
  { player, ticket, dueAt }: { player: string; ticket: string; dueAt: number },
): Promise<void> {
  const attempt = await db
    .updateTable('arkapong_attempts')
    .set({ due_at: dueAt })
    .where('ticket', '=', ticket)
    .returning('holder')
    .executeTakeFirst();
  if (!attempt)
    throw new Refusal('ticket-expired', 'The contest’s rules have changed since that ticket.');
  if (attempt.holder && attempt.holder !== holderOf(contest, player))
    throw new Refusal('ticket-used', 'That ticket is another player’s.');
}
