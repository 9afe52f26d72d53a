/** Takes a score: verifies its replay, and stores it in one transaction. Sending it again is safe. */
import { millisecondsOf } from '../../../src/game/core/rules.js';
import type { ScoreReply, ScoreRequest } from '../../../src/online/protocol.js';
import { checkEntrant } from '../contests/attempts.js';
import { findName, setName } from '../db/names.js';
import { updatePlayer, withPlayer } from '../db/players.js';
import { findReplay, findScore, type StoredScore } from '../db/scores.js';
import { rankOf } from '../db/standings.js';
import type { ScoreRecord } from '../db/tables.js';
import { withSecret, type Caller } from '../http/caller.js';
import { banned, Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { cleanName } from './names.js';
import { periodKey } from './periods.js';
import { storeRun, ticketUsed, type AcceptedRun } from './storeRun.js';
import type { Ticket } from './tickets.js';

interface Submission {
  readonly ticket: Ticket;
  readonly caller: Caller;
  readonly player: string;
  /** Undefined if the request had no name. One that the filter caught is empty. */
  readonly name: string | undefined;
  readonly replay: string;
  readonly arrivedAt: number;
}

interface Outcome {
  readonly row: ScoreRecord;
  readonly isNew: boolean;
}

/** A try is repeated when another request with the same ticket changes the row first. */
const MAX_TRIES = 3;

const ticketExpired = (): Refusal => new Refusal('ticket-expired', 'That ticket has expired.');

/** Verifies the run. Returns undefined if the ticket's row already holds all of it. */
async function prove(
  { db, verifier, disk, playLimit, deadlines }: Services,
  { ticket, replay, caller, arrivedAt }: Submission,
  row: StoredScore | undefined,
): Promise<AcceptedRun | undefined> {
  const earlier = row && (await findReplay(db, row.id));
  if (replay === earlier) return;
  const isExpired = arrivedAt >= ticket.expiresAt;
  // With a row, only playing the replay shows whether it is the one that is stored.
  if (isExpired && !row) throw ticketExpired();
  if (!row) await disk.checkRoom();
  const { game, commands, isRace, contest } = ticket.board;
  const { setup, issuedAt } = ticket;
  const elapsedMs = Date.now() - issuedAt;
  const run = await verifier.prove({ game, commands, isRace, setup, replay, elapsedMs, earlier });
  if (run.isKnown) return;
  if (isExpired) throw ticketExpired();
  await disk.checkRoom();
  const [durationMs, earlierMs] = [millisecondsOf(run.ticks), millisecondsOf(run.earlierTicks)];
  const dueAt = contest && (await deadlines.check(ticket, replay, { durationMs, arrivedAt }));
  await playLimit.count(caller, {
    durationMs: durationMs - earlierMs,
    earliestStart: issuedAt + earlierMs,
  });
  return { ...run, dueAt: run.isOver ? arrivedAt : (dueAt ?? arrivedAt) };
}

/** The replay is played outside the transaction. Gives nothing if the row changed meanwhile. */
async function tryToEnter(
  services: Services,
  submission: Submission,
): Promise<Outcome | undefined> {
  const { ticket, player, caller } = submission;
  const seen = await findScore(services.db, 'ticket', ticket.id);
  if (seen && seen.player !== player) throw ticketUsed();
  const run = await prove(services, submission, seen);
  return withPlayer(services.db, player, async (db, isBanned, record) => {
    if (isBanned) throw banned();
    const earlier = await findScore(db, 'ticket', ticket.id);
    if (earlier?.id !== seen?.id || earlier?.digest !== seen?.digest) return;
    const subject = caller.customer?.subject ?? null;
    if (subject !== record.subject) await updatePlayer(db, player, { subject });
    // A browser may have forgotten the name, so a new run without one must not clear it.
    const name = record.staff_name ?? submission.name ?? (run ? await findName(db, player) : '');
    await setName(db, player, name);
    if (!run) return earlier && { row: { ...earlier, name }, isNew: false };
    const row = await storeRun(services, db, { ticket, player, subject, name, run, earlier });
    return { row, isNew: !earlier };
  });
}

export async function submitScore(
  services: Services,
  request: ScoreRequest,
  sender: Caller,
): Promise<{ reply: ScoreReply; isNew: boolean; board: string }> {
  const { db, tickets, config } = services;
  const arrivedAt = Date.now();
  const ticket = await tickets.read(request.ticket);
  const caller = withSecret(sender, request.player);
  const { player, customer } = caller;
  if (ticket.board.contest) checkEntrant(ticket.board.contest, caller);
  if (!player)
    throw new Refusal('bad-request', 'player: Expected a player’s secret, or a bearer token');
  const typed = request.name ? cleanName(request.name, config.filtersNames) : undefined;
  const submission = {
    ticket,
    caller,
    player,
    arrivedAt,
    name: customer?.name ?? typed,
    replay: request.replay,
  };
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const outcome = await tryToEnter(services, submission);
    if (!outcome) continue;
    const { id, score, name, board, day, held } = outcome.row;
    const period = periodKey(ticket.board.isDaily ? 'day' : 'all', day);
    const rank = held ? null : await rankOf(db, { board, period }, player);
    return {
      reply: { id, score, name, rank, held: held ?? undefined },
      isNew: outcome.isNew,
      board,
    };
  }
  throw new Refusal('busy', 'That ticket is being sent by another request.', 1);
}
