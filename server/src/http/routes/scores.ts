import * as v from 'valibot';
import { MAX_TEXT_LENGTH } from '../../../../src/game/replay/replay.js';
import {
  ReportRequest,
  ScoreId,
  ScoreReply,
  ScoreRequest,
} from '../../../../src/online/protocol.js';
import { removeScore } from '../../admin/moderation.js';
import { actOnScore } from '../../admin/perform.js';
import { replaysOpenAt } from '../../boards/catalog.js';
import { removeScores } from '../../boards/removal.js';
import { submitScore } from '../../boards/submit.js';
import { withPlayer } from '../../db/players.js';
import { addReport } from '../../db/reports.js';
import { findReplay, findScore } from '../../db/scores.js';
import { noSuchScore, Refusal } from '../../refusal.js';
import { route } from '../route.js';

export const ScoreParams = v.object({ id: ScoreId });
export const REMOVED = [{ status: 204, description: 'Removed.' }];

export const SCORE_ROUTES = [
  route({
    method: 'post',
    path: '/v1/scores',
    summary: 'Send a game, which the server plays to learn its score',
    access: 'optional',
    body: ScoreRequest,
    // With room for a replay that has been broken into lines.
    maxBody: MAX_TEXT_LENGTH + 100_000,
    replies: [
      { status: 201, description: 'A new row, which is on the disk.', body: ScoreReply },
      {
        status: 200,
        description:
          'The ticket’s row. It has taken the replay if that goes further, and the player has taken the name.',
        body: ScoreReply,
      },
    ],
    async onDeferred(body, at, { tickets, deadlines }) {
      const { ticket, replay } = v.parse(ScoreRequest, body);
      const read = await tickets.read(ticket);
      if (read.board.contest) await deadlines.defer(read, replay, at);
    },
    async handle({ body, caller }, services) {
      const { reply, isNew, board } = await submitScore(services, body, caller);
      // A level's id is a secret, and a gallery may have very many.
      if (isNew)
        services.metrics.scores.inc({ board: board.replace(/^level\.[\da-f]{16}$/, 'level') });
      return { status: isNew ? 201 : 200, body: reply };
    },
  }),
  route({
    method: 'get',
    path: '/v1/scores/:id/replay',
    summary: 'Get a score’s replay',
    access: 'optional',
    params: ScoreParams,
    replies: [{ status: 200, description: 'The replay’s text.', body: v.string() }],
    async handle({ params: { id }, caller }, { db, boards }) {
      const score = await findScore(db, 'id', id);
      if (!score) throw noSuchScore(id);
      if (!caller.isAdmin) {
        const isOwn = score.player === caller.player;
        if (score.banned_at !== null || (score.held && !isOwn)) throw noSuchScore(id);
        const board = await boards.find(score.board);
        if (!isOwn && board && Date.now() < replaysOpenAt(board, score.day))
          throw new Refusal(
            'replay-hidden',
            'Others still play that game. Its row says until when.',
          );
      }
      const replay = await findReplay(db, id);
      if (!replay) throw noSuchScore(id);
      return { body: replay };
    },
  }),
  route({
    method: 'post',
    path: '/v1/scores/:id/reports',
    summary: 'Report a row to the staff',
    params: ScoreParams,
    body: ReportRequest,
    replies: [{ status: 204, description: 'The staff will see it.' }],
    async handle({ params: { id }, body, caller }, { db, limits }) {
      await limits.reports.count(caller.address);
      if (!(await findScore(db, 'id', id))) throw noSuchScore(id);
      await addReport(db, id, body);
      return {};
    },
  }),
  route({
    method: 'delete',
    path: '/v1/scores/:id',
    summary: 'Remove a score, as its player or the admin',
    access: 'bearer',
    params: ScoreParams,
    replies: REMOVED,
    async handle({ params: { id }, caller }, services) {
      if (caller.isAdmin)
        return { act: await actOnScore(services, 'score.removed', id, removeScore) };
      const seen = await findScore(services.db, 'id', id);
      if (!seen) throw noSuchScore(id);
      if (seen.player !== caller.player)
        throw new Refusal('forbidden', 'That score is another player’s.');
      await withPlayer(services.db, seen.player, async (db) => {
        const score = await findScore(db, 'id', id);
        await removeScores(services, db, score ? [score] : []);
      });
      return {};
    },
  }),
];
