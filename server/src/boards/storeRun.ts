/** Writes a proven run, with all that follows from it. Call it with the player locked. */
import { randomBytes } from 'node:crypto';
import { extendAttempt } from '../contests/attempts.js';
import { raiseBests, rebuildBests } from '../db/bests.js';
import { claim } from '../db/claims.js';
import { addScore, updateScore } from '../db/scores.js';
import type { Database, ScoreRecord } from '../db/tables.js';
import { keepTurns } from '../db/turns.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { ProvenRun } from '../verify/verifier.js';
import { scoreEvent } from '../webhooks.js';
import { dayOn, poolOf } from './catalog.js';
import { checkForCopy } from './pools.js';
import type { Ticket } from './tickets.js';

export interface AcceptedRun extends ProvenRun {
  /** In a contest, by when more of the game must come. */
  readonly dueAt: number;
}

interface Entry {
  readonly ticket: Ticket;
  readonly player: string;
  readonly subject: string | null;
  readonly name: string;
  readonly run: AcceptedRun;
  /** The ticket's row, which this run goes on from. */
  readonly earlier: ScoreRecord | undefined;
}

export const ticketUsed = (): Refusal => new Refusal('ticket-used', 'That ticket has been used.');

function recordOf({ ticket, player, name, run, earlier }: Entry): ScoreRecord {
  const { board, issuedAt } = ticket;
  const { score, timeMs, digest } = run;
  const at = Date.now();
  return {
    ...{ ticket: ticket.id, board: board.id, player, name, score, at, digest },
    id: earlier?.id ?? randomBytes(8).toString('hex'),
    time_ms: timeMs,
    held: run.flag,
    resembles: null,
    sort_key: timeMs ?? -score,
    day: dayOn(board, board.isDaily || board.contest ? issuedAt : at),
  };
}

export async function storeRun(
  { webhooks }: Services,
  db: Database,
  entry: Entry,
): Promise<ScoreRecord> {
  const { ticket, player, subject, run, earlier } = entry;
  const { contest } = ticket.board;
  const row = recordOf(entry);
  if (contest) await extendAttempt(db, contest, { player, ticket: ticket.id, dueAt: run.dueAt });
  if (!(await claim(db, `ticket ${ticket.id}`, row.id, ticket.expiresAt))) throw ticketUsed();
  const pool = poolOf(ticket.board, row.day);
  const resembles = pool && (await checkForCopy(db, pool, row, run.turns));
  if (resembles) Object.assign(row, { held: 'copy', resembles });

  await (earlier ? updateScore : addScore)(db, row, run.replay);
  if (pool && !row.held) await keepTurns(db, pool, row, run.turns);
  if (earlier) await rebuildBests(db, player);
  else if (!row.held) await raiseBests(db, row);

  const wasShown = !!earlier && !earlier.held;
  if (row.held && wasShown) await webhooks.add(db, 'score.removed', scoreEvent(earlier, subject));
  else if (!row.held && !(wasShown && earlier.score === row.score))
    await webhooks.add(db, 'score.accepted', scoreEvent(row, subject));
  return row;
}
