/** A board as one visitor sees it: everyone's best, and the visitor's own run if that is held. */
import type { BoardPage, BoardRow } from '../../../src/online/protocol.js';
import { findScore, scoresOf, type StoredScore } from '../db/scores.js';
import {
  findPlace,
  readAround,
  readPage,
  type Page,
  type RankedScore,
  type Standings,
} from '../db/standings.js';
import type { Database, Place } from '../db/tables.js';
import { cursorText } from '../http/paging.js';
import { Refusal } from '../refusal.js';
import { replaysOpenAt, type BoardRules } from './catalog.js';
import { periodKeysOf } from './periods.js';

export interface PageRequest {
  readonly board: BoardRules;
  readonly period: string;
  readonly limit: number;
}

const compare = (a: Place, b: Place): number => a.sort_key - b.sort_key || a.at - b.at;

const standingsOf = ({ board, period }: PageRequest): Standings => ({ board: board.id, period });

function rowOf(board: BoardRules, row: RankedScore): BoardRow {
  const { score_id: id, rank, name, score, time_ms, at, day, held } = row;
  const replayAt = replaysOpenAt(board, day);
  return {
    ...{ id, rank, name, score, at },
    ...(time_ms !== null && { timeMs: time_ms }),
    ...(held && { held }),
    ...(Date.now() < replayAt && { replayAt: Number.isFinite(replayAt) ? replayAt : null }),
  };
}

function bodyOf({ board }: PageRequest, { rows, last }: Page, held?: RankedScore): BoardPage {
  const all = held ? [...rows, held].sort(compare) : rows;
  return {
    rows: all.map((row) => rowOf(board, row)),
    next: last ? cursorText({ sortKey: last.sort_key, at: last.at, id: last.score_id }) : null,
  };
}

const heldIn = (
  { period }: PageRequest,
  score: StoredScore | undefined,
): RankedScore | undefined =>
  score?.held && periodKeysOf(score.day).includes(period)
    ? { ...score, score_id: score.id, rank: null }
    : undefined;

/** The best of a player's held scores on the board. */
async function ownHeld(
  db: Database,
  request: PageRequest,
  player: string,
): Promise<RankedScore | undefined> {
  const scores = (await scoresOf(db, player, request.board.id)).filter(
    ({ banned_at }) => banned_at === null,
  );
  return scores.flatMap((score) => heldIn(request, score) ?? []).sort(compare)[0];
}

/** From the top, or after a cursor. `player` is the visitor, if they have said who they are. */
export async function pageFrom(
  db: Database,
  request: PageRequest,
  after: Place | undefined,
  player: string | undefined,
): Promise<BoardPage> {
  const own = player ? await ownHeld(db, request, player) : undefined;
  const page = await readPage(db, standingsOf(request), request.limit, after && ['>', after]);
  const isOnPage =
    own && (!after || compare(own, after) > 0) && (!page.last || compare(own, page.last) <= 0);
  return bodyOf(request, page, isOnPage ? own : undefined);
}

/**
 * Centres on the best score of the player who owns score `id`. Empty if they have none in the period.
 * A held score is its own centre: only its player has been told its id.
 */
export async function pageAround(
  db: Database,
  request: PageRequest,
  id: string,
): Promise<BoardPage> {
  const score = await findScore(db, 'id', id);
  if (score?.board !== request.board.id || score.banned_at !== null)
    throw new Refusal('not-found', `There is no score ${id} on that board.`);
  const held = heldIn(request, score);
  const place = held ?? (await findPlace(db, standingsOf(request), score.player));
  if (!place) return { rows: [], next: null };
  const page = await readAround(db, standingsOf(request), request.limit, place);
  return { ...bodyOf(request, page, held), centre: place.score_id };
}
