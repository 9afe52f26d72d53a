/** The staff's routes for the log and for the server itself. */
import { sql } from 'kysely';
import * as v from 'valibot';
import { ScoreId } from '../../../../src/online/protocol.js';
import { logAct } from '../../admin/acts.js';
import { undoAct } from '../../admin/perform.js';
import { ActList, StatusReply, UNDO_MS } from '../../admin/protocol.js';
import { statusOf } from '../../admin/status.js';
import { CursorText, cursorText, limitOf } from '../paging.js';
import { DONE, route } from '../route.js';

export const CONSOLE_ROUTES = [
  route({
    method: 'get',
    path: '/v1/admin/status',
    summary:
      'Say how the server, its disk and its webhooks are doing, and how much waits for staff',
    access: 'admin',
    replies: [{ status: 200, description: 'As this process sees it.', body: StatusReply }],
    handle: async (_, services) => ({ body: await statusOf(services) }),
  }),
  route({
    method: 'post',
    path: '/v1/admin/webhooks/retry',
    summary: 'Send the webhooks that have failed again now',
    access: 'admin',
    replies: DONE,
    async handle(_, { db }) {
      await db.transaction().execute(async (trx) => {
        await trx
          .updateTable('arkapong_webhooks')
          .set({ due_at: Date.now() })
          .where('tries', '>', 0)
          .execute();
        await logAct(trx, { type: 'webhooks.retried', target: '' });
      });
      return {};
    },
  }),
  route({
    method: 'get',
    path: '/v1/admin/acts',
    summary: 'List what staff have done',
    access: 'admin',
    query: v.object({ limit: limitOf(50), cursor: v.optional(CursorText) }),
    replies: [{ status: 200, description: 'The latest first.', body: ActList }],
    async handle({ query: { limit, cursor } }, { db }) {
      const found = await db
        .selectFrom('arkapong_acts')
        .select(['id', 'at', 'type', 'target', sql<unknown>`undo is not null`.as('hasUndo')])
        .select(({ selectFrom }) =>
          selectFrom('arkapong_scores as score')
            .select('name')
            .whereRef('score.player', '=', 'arkapong_acts.player')
            .limit(1)
            .as('name'),
        )
        .$if(!!cursor, (acts) =>
          acts.where(sql<boolean>`(at, id) < (${cursor?.at}, ${cursor?.id})`),
        )
        .orderBy('at', 'desc')
        .orderBy('id', 'desc')
        .limit(limit + 1)
        .execute();
      const last = found.length > limit ? found[limit - 1] : undefined;
      const rows = found.slice(0, limit).map(({ hasUndo, name, ...act }) => ({
        ...act,
        name: name || undefined,
        canUndo: !!hasUndo && Date.now() - act.at <= UNDO_MS,
      }));
      return { body: { rows, next: last ? cursorText({ ...last, sortKey: 0 }) : null } };
    },
  }),
  route({
    method: 'post',
    path: '/v1/admin/acts/:id/undo',
    summary: 'Undo a pass, removal, renaming or ban of the last day',
    access: 'admin',
    params: v.object({ id: ScoreId }),
    replies: DONE,
    async handle({ params: { id } }, services) {
      await undoAct(services, id);
      return {};
    },
  }),
];
