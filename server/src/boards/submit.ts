/** Takes a score: verifies its replay, and stores it in one transaction. Sending it again is safe. */
import { randomBytes } from 'node:crypto';
import type { ScoreReply, ScoreRequest } from '../../../src/online/protocol.js';
import { dayOf } from '../../../src/store/days.js';
import { raiseBests, rebuildBests } from '../db/bests.js';
import { claim } from '../db/claims.js';
import { findName, setName } from '../db/names.js';
import { withPlayer } from '../db/players.js';
import { findReplay, findScore, type StoredScore } from '../db/scores.js';
import { rankOf } from '../db/standings.js';
import type { Database, ScoreRecord } from '../db/tables.js';
import { hashOf } from '../hash.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { ProvenRun } from '../verify/verifier.js';
import { cleanName } from './names.js';
import { periodKey } from './periods.js';
import type { Ticket } from './tickets.js';

interface Entry {
  readonly ticket: Ticket;
  readonly player: string;
  readonly name: string;
  /** False if the request had no name. One that the filter caught is empty, but was given. */
  readonly hasName: boolean;
  readonly replay: string;
}

interface Outcome {
  readonly row: ScoreRecord;
  readonly isNew: boolean;
}

/** A try is repeated when another request with the same ticket changes the row first. */
const MAX_TRIES = 3;

const ticketUsed = (): Refusal => new Refusal('ticket-used', 'That ticket has been used.');

export function refuseIfBanned(isBanned: boolean): void {
  if (isBanned) throw new Refusal('banned', 'This player may not send scores here.');
}

/** Verifies the run. Returns undefined if the ticket's row already holds all of it. */
async function prove(
  { db, verifier }: Services,
  { ticket, replay }: Entry,
  row: StoredScore | undefined,
): Promise<ProvenRun | undefined> {
  const earlier = row && (await findReplay(db, row.id));
  if (replay === earlier) return;
  if (Date.now() >= ticket.expiresAt)
    throw new Refusal('ticket-expired', 'That ticket has expired.');
  const { game, commands, isRace } = ticket.board;
  const { setup, issuedAt } = ticket;
  const elapsedMs = Date.now() - issuedAt;
  const run = await verifier.prove({ game, commands, isRace, setup, replay, elapsedMs, earlier });
  return run.isKnown ? undefined : run;
}

function recordOf({ ticket, player, name }: Entry, run: ProvenRun, id: string): ScoreRecord {
  const { score, timeMs, digest } = run;
  const at = Date.now();
  return {
    ...{ id, ticket: ticket.id, board: ticket.board.id, player, name, score, at, digest },
    time_ms: timeMs,
    sort_key: timeMs ?? -score,
    day: dayOf(ticket.board.isDaily ? ticket.issuedAt : at),
  };
}

/** Adds the ticket's row, or replaces it with a longer run. */
async function store(
  db: Database,
  entry: Entry,
  run: ProvenRun,
  earlier: ScoreRecord | undefined,
): Promise<Outcome> {
  const { ticket, player } = entry;
  const row = recordOf(entry, run, earlier?.id ?? randomBytes(8).toString('hex'));
  if (!(await claim(db, `ticket ${ticket.id}`, row.id, ticket.expiresAt))) throw ticketUsed();
  const runName = `run ${row.board} ${row.day} ${run.digest}`;
  if (ticket.board.isDaily && !(await claim(db, runName, player, ticket.expiresAt)))
    throw new Refusal('copied', 'Another player has sent that very game.');

  if (earlier) await db.deleteFrom('arkapong_scores').where('id', '=', row.id).execute();
  await db.insertInto('arkapong_scores').values(row).execute();
  await db.insertInto('arkapong_replays').values({ score_id: row.id, text: run.replay }).execute();
  await (earlier ? rebuildBests(db, player) : raiseBests(db, row));
  return { row, isNew: !earlier };
}

/** The replay is played outside the transaction. Gives nothing if the row changed meanwhile. */
async function tryToEnter(services: Services, entry: Entry): Promise<Outcome | undefined> {
  const { ticket, player } = entry;
  const seen = await findScore(services.db, 'ticket', ticket.id);
  if (seen && seen.player !== player) throw ticketUsed();
  const run = await prove(services, entry, seen);
  return withPlayer(services.db, player, async (db, isBanned) => {
    refuseIfBanned(isBanned);
    const row = await findScore(db, 'ticket', ticket.id);
    if (row?.id !== seen?.id || row?.digest !== seen?.digest) return;
    // A browser may have forgotten the name, so a new run without one must not clear it.
    const name = run && !entry.hasName ? await findName(db, player) : entry.name;
    await setName(db, player, name);
    if (run) return store(db, { ...entry, name }, run, row);
    return row && { row: { ...row, name }, isNew: false };
  });
}

export async function submitScore(
  services: Services,
  request: ScoreRequest,
): Promise<{ reply: ScoreReply; isNew: boolean; board: string }> {
  const { db, tickets, config } = services;
  const ticket = tickets.read(request.ticket);
  const player = hashOf(request.player);
  const entry: Entry = {
    ticket,
    player,
    name: cleanName(request.name, config.filtersNames),
    hasName: request.name !== '',
    replay: request.replay,
  };
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const outcome = await tryToEnter(services, entry);
    if (!outcome) continue;
    const { id, score, name, board, day } = outcome.row;
    const period = periodKey(ticket.board.isDaily ? 'day' : 'all', day);
    const rank = await rankOf(db, { board, period }, player);
    return { reply: { id, score, name, rank }, isNew: outcome.isNew, board };
  }
  throw new Refusal('busy', 'That ticket is being sent by another request.', 1);
}
