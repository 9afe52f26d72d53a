import * as v from 'valibot';
import {
  BoardId,
  BoardList,
  BoardPage,
  PERIODS,
  ScoreId,
  TicketReply,
  TicketRequest,
} from '../../../../src/online/protocol.js';
import { today } from '../../../../src/store/days.js';
import { findBoard } from '../../boards/catalog.js';
import { periodKey } from '../../boards/periods.js';
import { findScore } from '../../db/scores.js';
import { findPlace, readAround, readPage, type Page, type Standings } from '../../db/standings.js';
import type { Database } from '../../db/tables.js';
import { Refusal } from '../../refusal.js';
import { CursorText, cursorText, limitOf } from '../paging.js';
import { route } from '../route.js';

const pageBody = ({ rows, last }: Page): BoardPage => ({
  rows,
  next: last ? cursorText({ sortKey: last.sort_key, at: last.at, id: last.score_id }) : null,
});

/** Centres on the best score of the player who owns score `id`. Empty if they have none in the period. */
async function pageAround(
  db: Database,
  standings: Standings,
  limit: number,
  id: string,
): Promise<BoardPage> {
  const score = await findScore(db, 'id', id);
  if (score?.board !== standings.board || score.banned_at !== null)
    throw new Refusal('not-found', `There is no score ${id} on that board.`);
  const place = await findPlace(db, standings, score.player);
  if (!place) return { rows: [], next: null };
  return { ...pageBody(await readAround(db, standings, limit, place)), centre: place.score_id };
}

export const BOARD_ROUTES = [
  route({
    method: 'get',
    path: '/v1/boards',
    summary: 'List the boards',
    replies: [{ status: 200, description: 'A daily board’s setup is today’s.', body: BoardList }],
    handle: (_, { boards }) => ({
      body: {
        boards: boards.map(({ id, game, setupOn }) => ({ id, game, setup: setupOn(today()) })),
      },
    }),
  }),
  route({
    method: 'get',
    path: '/v1/boards/:id',
    summary: 'Read a page of a board, with each player’s best',
    params: v.object({ id: BoardId }),
    query: v.object({
      period: v.optional(
        v.pipe(v.picklist(PERIODS), v.description('`all` if left out, or `day` on a daily board.')),
      ),
      limit: limitOf(10),
      cursor: v.optional(CursorText),
      around: v.optional(
        v.pipe(ScoreId, v.description('Centres the page on the best of this score’s player.')),
      ),
    }),
    replies: [{ status: 200, description: 'The best first.', body: BoardPage }],
    async handle({ params, query: { period, limit, cursor, around } }, { db, boards }) {
      const { id, isDaily } = findBoard(params.id, boards);
      const standings = {
        board: id,
        period: periodKey(period ?? (isDaily ? 'day' : 'all'), today()),
      };
      if (around && cursor) throw new Refusal('bad-request', 'Give around or cursor, not both.');
      if (around) return { body: await pageAround(db, standings, limit, around) };
      const after = cursor && { sort_key: cursor.sortKey, at: cursor.at, score_id: cursor.id };
      return { body: pageBody(await readPage(db, standings, limit, after && ['>', after])) };
    },
  }),
  route({
    method: 'post',
    path: '/v1/tickets',
    summary: 'Get a seed to play for a board',
    body: TicketRequest,
    replies: [{ status: 200, description: 'The game to play.', body: TicketReply }],
    handle: ({ body }, { tickets, boards }) => ({
      body: tickets.issue(findBoard(body.board, boards)),
    }),
  }),
];
