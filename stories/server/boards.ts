/** The real server's boards, with sample rows. */
import { BOARDS, type BoardRules } from '../../server/src/boards/catalog.js';
import type { BoardRulesReply } from '../../src/online/contestProtocol.js';
import type {
  Board,
  BoardPage,
  BoardRow,
  PlayerReply,
  ScoreReply,
  ScoreRequest,
  TicketReply,
} from '../../src/online/protocol.js';
import { readReplay } from '../../src/replay.js';
import { dayOf } from '../../src/store/days.js';
import { CONTEST_BOARDS, rulesOf } from './contests.js';
import { REPLAYS } from './replays.js';

const TOP_SCORES = [9120, 7480, 6950, 4310, 2200];
const OWN_RANK = 42;

/** The last score that was sent. */
let own = { name: '', score: 0 };
const bests: PlayerReply['bests'] = {};

const ALL_BOARDS = [...BOARDS, ...CONTEST_BOARDS];

const findBoard = (id: string): BoardRules =>
  ALL_BOARDS.find((board) => board.id === id) as BoardRules;

export const hasBoard = (id: string): boolean => !!findBoard(id);

export const boardRules = (id: string, token: string | null): BoardRulesReply =>
  rulesOf(findBoard(id), token, bests[id]);

/** It holds its board, so that its replay can be of the right game. */
const rowId = (board: string, rank: number): string =>
  [ALL_BOARDS.indexOf(findBoard(board)), rank]
    .map((part) => String(part).padStart(8, '0'))
    .join('');

const rowOf = (board: string, rank: number, score: number, name = `Player ${rank}`): BoardRow => ({
  id: rowId(board, rank),
  rank,
  name,
  score,
  at: Date.now(),
  ...(findBoard(board).isRace && { timeMs: 12_000 + 850 * rank }),
});

export const boardList = (): { boards: Board[] } => ({
  boards: BOARDS.map(({ id, game, setupOn }) => ({ id, game, setup: setupOn(dayOf(Date.now())) })),
});

export function pageOf(board: string, isAroundPlayer: boolean): BoardPage {
  if (!isAroundPlayer)
    return { rows: TOP_SCORES.map((score, index) => rowOf(board, index + 1, score)), next: null };
  const rows = [-2, -1, 0, 1].map((offset) =>
    rowOf(
      board,
      OWN_RANK + offset,
      Math.max(0, own.score - 10 * offset),
      offset ? undefined : own.name,
    ),
  );
  return { rows, next: null, centre: rowId(board, OWN_RANK) };
}

export function ticketFor(board: string): TicketReply {
  const { game, setupOn } = findBoard(board);
  const setup = { seed: 7, ...setupOn(dayOf(Date.now())) };
  return { ticket: `${board} ${Math.random()}`, game, setup };
}

export function takeScore({ ticket, name, replay }: ScoreRequest): ScoreReply {
  own = { name, score: readReplay(replay).score };
  const board = ticket.split(' ')[0] as string;
  const id = (bests[board] = rowId(board, OWN_RANK));
  return { ...own, id, rank: OWN_RANK };
}

export const ownPlayer = (): PlayerReply => ({
  database: 'stories',
  known: true,
  name: own.name,
  banned: false,
  bests,
});

export function rename(name: string): { name: string } {
  own = { ...own, name };
  return { name };
}

export const replayOf = (id: string): string =>
  REPLAYS[ALL_BOARDS[Number(id.slice(0, 8))]?.game ?? 'arkapong'];
