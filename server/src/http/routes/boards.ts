import * as v from 'valibot';
import {
  BoardId,
  BoardList,
  BoardPage,
  PERIODS,
  ScoreId,
  TicketRequest,
} from '../../../../src/online/protocol.js';
import { AnyTicketReply, BoardRulesReply } from '../../../../src/online/contestProtocol.js';
import { today } from '../../../../src/store/days.js';
import { dayOn } from '../../boards/catalog.js';
import { pageAround, pageFrom } from '../../boards/pages.js';
import { periodKey } from '../../boards/periods.js';
import { newTicketId } from '../../boards/tickets.js';
import { checkEntrant, spendAttempt } from '../../contests/attempts.js';
import { describeBoard } from '../../contests/describe.js';
import { Refusal } from '../../refusal.js';
import { withSecret } from '../caller.js';
import { CursorText, limitOf } from '../paging.js';
import { route } from '../route.js';

export const BOARD_ROUTES = [
  route({
    method: 'get',
    path: '/v1/boards',
    summary: 'List the games’ own boards',
    replies: [{ status: 200, description: 'A daily board’s setup is today’s.', body: BoardList }],
    handle: (_, { boards }) => ({
      body: {
        boards: boards.builtIn.map(({ id, game, setupOn }) => ({
          id,
          game,
          setup: setupOn(today()),
        })),
      },
    }),
  }),
  route({
    method: 'get',
    path: '/v1/boards/:id',
    summary: 'Read a page of a board, with each player’s best',
    access: 'optional',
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
    replies: [
      {
        status: 200,
        description: 'The best first. With a player’s token, their held run is among them.',
        body: BoardPage,
      },
    ],
    async handle({ params, query: { period, limit, cursor, around }, caller }, { db, boards }) {
      const board = await boards.get(params.id);
      const key = periodKey(period ?? (board.isDaily ? 'day' : 'all'), dayOn(board, Date.now()));
      const request = { board, period: key, limit };
      if (around && cursor) throw new Refusal('bad-request', 'Give around or cursor, not both.');
      if (around) return { body: await pageAround(db, request, around) };
      const after = cursor && { sort_key: cursor.sortKey, at: cursor.at, score_id: cursor.id };
      return { body: await pageFrom(db, request, after, caller.player) };
    },
  }),
  route({
    method: 'get',
    path: '/v1/boards/:id/rules',
    summary:
      'Get a board’s game, its contest if it is one, and the standing of the player whose token is given',
    access: 'optional',
    params: v.object({ id: BoardId }),
    replies: [{ status: 200, description: 'It stores nothing.', body: BoardRulesReply }],
    handle: async ({ params, caller }, { db, boards }) => ({
      body: await describeBoard(db, await boards.get(params.id), caller),
    }),
  }),
  route({
    method: 'post',
    path: '/v1/tickets',
    summary: 'Get a seed to play for a board. In a contest, this spends an attempt',
    access: 'optional',
    body: TicketRequest,
    replies: [{ status: 200, description: 'The game to play.', body: AnyTicketReply }],
    async handle({ body, caller }, { db, tickets, boards, disk }) {
      const [board, ticket] = [await boards.get(body.board), newTicketId()];
      if (!board.contest) return { body: tickets.issue(board, ticket, Date.now()) };
      checkEntrant(board.contest, caller);
      await disk.checkRoom();
      const { player } = withSecret(caller, body.player);
      const attempt = await spendAttempt(db, board.contest, { player, ticket, key: body.key });
      return { body: tickets.issue(board, attempt.ticket, attempt.issued_at) };
    },
  }),
];
