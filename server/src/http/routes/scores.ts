import * as v from 'valibot';
import { MAX_TEXT_LENGTH } from '../../../../src/game/replay/replay.js';
import { ScoreId, ScoreReply, ScoreRequest } from '../../../../src/online/protocol.js';
import { submitScore } from '../../boards/submit.js';
import { findReplay, findScore, removeScore } from '../../db/scores.js';
import { Refusal } from '../../refusal.js';
import { route } from '../route.js';

const ScoreParams = v.object({ id: ScoreId });
export const REMOVED = [{ status: 204, description: 'Removed.' }];

export const noSuchScore = (id: string): Refusal =>
  new Refusal('not-found', `There is no score ${id}.`);

export const SCORE_ROUTES = [
  route({
    method: 'post',
    path: '/v1/scores',
    summary: 'Send a game, which the server plays to learn its score',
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
    async handle({ body }, services) {
      const { reply, isNew, board } = await submitScore(services, body);
      if (isNew) services.metrics.scores.inc({ board });
      return { status: isNew ? 201 : 200, body: reply };
    },
  }),
  route({
    method: 'get',
    path: '/v1/scores/:id/replay',
    summary: 'Get a score’s replay',
    params: ScoreParams,
    replies: [{ status: 200, description: 'The replay’s text.', body: v.string() }],
    async handle({ params: { id }, caller }, { db }) {
      const isShown = (await findScore(db, 'id', id))?.banned_at === null || caller.isAdmin;
      const replay = isShown && (await findReplay(db, id));
      if (!replay) throw noSuchScore(id);
      return { body: replay };
    },
  }),
  route({
    method: 'delete',
    path: '/v1/scores/:id',
    summary: 'Remove a score, as its player or the admin',
    access: 'bearer',
    params: ScoreParams,
    replies: REMOVED,
    async handle({ params: { id }, caller }, { db }) {
      const score = await findScore(db, 'id', id);
      if (!score) throw noSuchScore(id);
      if (score.player !== caller.player && !caller.isAdmin)
        throw new Refusal('forbidden', 'That score is another player’s.');
      await removeScore(db, score);
      return {};
    },
  }),
];
