/** What a page is told of a board before anyone plays. */
import type { BoardRulesReply, ContestInfo, Entrant } from '../../../src/online/contestProtocol.js';
import { dayOn, type BoardRules } from '../boards/catalog.js';
import { findPlayer } from '../db/players.js';
import { scoresOf } from '../db/scores.js';
import type { Database } from '../db/tables.js';
import { hashOf } from '../hash.js';
import type { Caller } from '../http/caller.js';
import { attemptsLeft } from './attempts.js';
import { startOfDay, type Contest } from './contest.js';

const finiteOrNull = (time: number): number | null => (Number.isFinite(time) ? time : null);

function infoOf(contest: Contest, day: number): ContestInfo {
  const { title, attemptsPerDay, players, seed, opensAt, closesAt } = contest;
  const times = { opens: finiteOrNull(opensAt), closes: finiteOrNull(closesAt) };
  return {
    title,
    ...times,
    attemptsPerDay,
    nextDayAt: startOfDay(contest, day + 1),
    players,
    seed,
  };
}

async function entrantOf(
  db: Database,
  board: BoardRules,
  player: string,
  { customer }: Caller,
): Promise<Entrant> {
  const record = await findPlayer(db, player);
  const banned = typeof record?.banned_at === 'number';
  const [best] =
    record && !banned
      ? (await scoresOf(db, player, board.id)).sort(
          (a, b) => a.sort_key - b.sort_key || a.at - b.at,
        )
      : [];
  return {
    id: hashOf(board.id, player),
    isSignedIn: !!customer,
    name: record?.staff_name ?? customer?.name ?? null,
    banned,
    attemptsLeft: board.contest ? await attemptsLeft(db, board.contest, player) : null,
    best: best?.id,
  };
}

export async function describeBoard(
  db: Database,
  board: BoardRules,
  caller: Caller,
): Promise<BoardRulesReply> {
  const now = Date.now();
  const day = dayOn(board, now);
  return {
    ...{ id: board.id, game: board.game, setup: { ...board.setupOn(day) }, now },
    contest: board.contest && infoOf(board.contest, day),
    player: caller.player ? await entrantOf(db, board, caller.player, caller) : undefined,
  };
}
