/** A gallery's routes for its visitors. */
import * as v from 'valibot';
import { MAX_TEXT_LENGTH } from '../../../../src/game/replay/replay.js';
import {
  GalleryCode,
  LEVEL_ORDERS,
  LevelId,
  LevelPage,
  LevelReportRequest,
  LevelRow,
  PlayRequest,
  PublishRequest,
} from '../../../../src/online/galleryProtocol.js';
import { Slug } from '../../contests/definition.js';
import { cleanNote } from '../../db/reports.js';
import type { LevelRecord } from '../../db/tables.js';
import { enterGallery } from '../../galleries/galleries.js';
import {
  allLevels,
  deleteLevels,
  likerOf,
  noSuchLevel,
  pageOfLevels,
  rowsFor,
  unbanned,
} from '../../galleries/levels.js';
import { reportsOf } from '../../galleries/moderation.js';
import { publishLevel } from '../../galleries/publish.js';
import { Refusal } from '../../refusal.js';
import type { Services } from '../../services.js';
import type { Caller } from '../caller.js';
import { CursorText, limitOf } from '../paging.js';
import { DONE, route, type Route } from '../route.js';

const LEVELS = '/v1/galleries/:gallery/levels';
const LEVEL = `${LEVELS}/:id`;
/** More would tell staff nothing new, and anyone can send them. */
const MAX_REPORTS = 10;

const GalleryParams = v.object({ gallery: Slug });
const OF_LEVEL = {
  params: v.object({ gallery: Slug, id: LevelId }),
  query: v.object({ code: GalleryCode }),
};

interface LevelRequest {
  params: { gallery: string; id: string };
  query: { code?: string };
  caller: Caller;
}

/** A level that this visitor may see: one on show, or their own. */
async function visibleLevel(
  { params: { gallery, id }, query, caller }: LevelRequest,
  services: Services,
): Promise<LevelRecord> {
  await enterGallery(services, gallery, query.code, caller);
  const level = await unbanned(allLevels(services.db)).where('id', '=', id).executeTakeFirst();
  const isVisible =
    level?.state === 'shown' || (level?.state === 'waiting' && level.player === caller.player);
  if (level?.gallery !== gallery || !isVisible) throw noSuchLevel(id);
  return level;
}

const likeRoute = (method: 'put' | 'delete', summary: string): Route =>
  route({
    method,
    summary,
    path: `${LEVEL}/like`,
    access: 'bearer',
    replies: DONE,
    ...OF_LEVEL,
    async handle(request, services) {
      const { id } = await visibleLevel(request, services);
      const like = { level: id, holder: likerOf(id, request.caller.player as string) };
      await services.limits.marks.count(request.caller.address);
      await services.db.transaction().execute(async (db) => {
        const isChanged = await (method === 'put'
          ? db
              .insertInto('arkapong_likes')
              .values(like)
              .onConflict((conflict) => conflict.doNothing())
              .returning('level')
              .executeTakeFirst()
          : db
              .deleteFrom('arkapong_likes')
              .where((row) => row.and(like))
              .returning('level')
              .executeTakeFirst());
        if (isChanged)
          await db
            .updateTable('arkapong_levels')
            .set((row) => ({ likes: row('likes', '+', method === 'put' ? 1 : -1) }))
            .where('id', '=', id)
            .execute();
      });
      return {};
    },
  });

export const GALLERY_ROUTES = [
  route({
    method: 'get',
    path: LEVELS,
    summary: 'Read a page of a gallery’s levels',
    access: 'optional',
    params: GalleryParams,
    query: v.object({
      code: GalleryCode,
      order: v.optional(v.picklist(LEVEL_ORDERS), 'newest'),
      limit: limitOf(12),
      cursor: v.optional(CursorText),
    }),
    replies: [
      {
        status: 200,
        description: 'With a player’s token, their own and their likes are marked.',
        body: LevelPage,
      },
    ],
    async handle({ params, query, caller }, services) {
      const { db } = services;
      const { id, title, review } = await enterGallery(
        services,
        params.gallery,
        query.code,
        caller,
      );
      const all = allLevels(db).where('gallery', '=', id);
      const levels =
        query.order === 'mine'
          ? all.where('player', '=', caller.player ?? '').where('removed_at', 'is', null)
          : unbanned(all.where('state', '=', 'shown'));
      const { found, next } = await pageOfLevels(levels, query);
      return {
        body: { title, review: !!review, next, rows: await rowsFor(db, found, caller.player) },
      };
    },
  }),
  route({
    method: 'post',
    path: LEVELS,
    summary: 'Publish a maze or one level of bricks, with a replay that clears it',
    access: 'optional',
    params: GalleryParams,
    query: OF_LEVEL.query,
    body: PublishRequest,
    maxBody: MAX_TEXT_LENGTH + 100_000,
    replies: [
      {
        status: 201,
        description: 'Published. Its `board` is null while it waits for staff.',
        body: LevelRow,
      },
      {
        status: 200,
        description: 'This player has published it already, with this title.',
        body: LevelRow,
      },
    ],
    async handle({ params, query, body, caller }, services) {
      const gallery = await enterGallery(services, params.gallery, body.code ?? query.code, caller);
      const { level, isNew } = await publishLevel(services, gallery, body, caller);
      return {
        status: isNew ? 201 : 200,
        body: (await rowsFor(services.db, [level], level.player))[0],
      };
    },
  }),
  route({
    method: 'get',
    path: LEVEL,
    summary: 'Get a level',
    access: 'optional',
    ...OF_LEVEL,
    replies: [{ status: 200, description: 'The level.', body: LevelRow }],
    handle: async (request, services) => ({
      body: (
        await rowsFor(services.db, [await visibleLevel(request, services)], request.caller.player)
      )[0],
    }),
  }),
  route({
    method: 'delete',
    path: LEVEL,
    access: 'bearer',
    params: OF_LEVEL.params,
    replies: DONE,
    summary: 'Take a level down, with its leaderboard, as its author. It needs no code',
    async handle({ params: { gallery, id }, caller }, { db }) {
      const level = await allLevels(db).where('id', '=', id).executeTakeFirst();
      if (level?.gallery !== gallery) throw noSuchLevel(id);
      if (level.player !== caller.player)
        throw new Refusal('forbidden', 'That level is another player’s.');
      await db
        .transaction()
        .execute((trx) => deleteLevels(trx, allLevels(trx).where('id', '=', id)));
      return {};
    },
  }),
  route({
    method: 'post',
    path: `${LEVEL}/plays`,
    access: 'optional',
    replies: DONE,
    summary:
      'Count a game of a level that has started, or been won. It names no player, and is taken on trust',
    ...OF_LEVEL,
    body: PlayRequest,
    async handle(request, services) {
      const { id } = await visibleLevel(request, services);
      const column = request.body.event === 'started' ? 'plays' : 'clears';
      await services.limits.marks.count(request.caller.address);
      await services.db.transaction().execute((db) =>
        db
          .updateTable('arkapong_levels')
          .set((row) => ({ [column]: row(column, '+', 1) }))
          .where('id', '=', id)
          .$if(column === 'clears', (levels) => levels.whereRef('clears', '<', 'plays'))
          .execute(),
      );
      return {};
    },
  }),
  likeRoute('put', 'Like a level'),
  likeRoute('delete', 'Take a like back'),
  route({
    method: 'post',
    path: `${LEVEL}/reports`,
    summary: 'Report a level to the staff',
    access: 'optional',
    replies: DONE,
    ...OF_LEVEL,
    body: LevelReportRequest,
    async handle(request, services) {
      const { id } = await visibleLevel(request, services);
      await services.limits.reports.count(request.caller.address);
      await services.db.transaction().execute(async (db) => {
        if ((await reportsOf(db, [id])).length >= MAX_REPORTS) return;
        await db
          .insertInto('arkapong_level_reports')
          .values({ level: id, note: cleanNote(request.body.note), at: Date.now() })
          .execute();
      });
      return {};
    },
  }),
];
