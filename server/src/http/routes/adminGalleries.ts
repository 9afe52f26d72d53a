/** The staff's routes for galleries and their levels. */
import * as v from 'valibot';
import { LevelId } from '../../../../src/online/galleryProtocol.js';
import { cutName } from '../../../../src/store/names.js';
import { countOf } from '../../admin/status.js';
import { Slug } from '../../contests/definition.js';
import type { Database } from '../../db/tables.js';
import {
  AdminLevelList,
  GalleryDefinition,
  GalleryList,
  GalleryReply,
} from '../../galleries/definition.js';
import { deleteGallery, getGallery, putGallery, type Gallery } from '../../galleries/galleries.js';
import {
  allLevels,
  noSuchLevel,
  pageOfLevels,
  publicFields,
  unbanned,
} from '../../galleries/levels.js';
import { actOnLevel, reportsOf } from '../../galleries/moderation.js';
import { cleanTitle } from '../../galleries/publish.js';
import { CursorText, limitOf } from '../paging.js';
import { DONE, route } from '../route.js';

const GALLERY = {
  path: '/v1/admin/galleries/:id',
  access: 'admin',
  params: v.object({ id: Slug }),
} as const;
const LEVEL = {
  path: '/v1/admin/levels/:id',
  access: 'admin',
  params: v.object({ id: LevelId }),
} as const;

async function replyOf(db: Database, { id, title, review, code }: Gallery): Promise<GalleryReply> {
  const count = (state: 'shown' | 'waiting'): Promise<number> =>
    countOf(
      unbanned(allLevels(db)).clearSelect().where('gallery', '=', id).where('state', '=', state),
    );
  return {
    id,
    title,
    code,
    review: !!review,
    shown: await count('shown'),
    waiting: await count('waiting'),
  };
}

export const ADMIN_GALLERY_ROUTES = [
  route({
    method: 'get',
    path: '/v1/admin/galleries',
    summary: 'List the galleries',
    access: 'admin',
    replies: [{ status: 200, description: 'The newest first.', body: GalleryList }],
    async handle(_, { db }) {
      const galleries = [];
      for (const gallery of await db
        .selectFrom('arkapong_galleries')
        .selectAll()
        .orderBy('created_at', 'desc')
        .execute())
        galleries.push(await replyOf(db, gallery));
      return { body: { galleries } };
    },
  }),
  route({
    ...GALLERY,
    method: 'get',
    summary: 'Get a gallery',
    replies: [{ status: 200, description: 'The gallery.', body: GalleryReply }],
    handle: async ({ params: { id } }, { db }) => ({
      body: await replyOf(db, await getGallery(db, id)),
    }),
  }),
  route({
    ...GALLERY,
    method: 'put',
    summary: 'Make or change a gallery',
    body: GalleryDefinition,
    replies: [
      { status: 201, description: 'Made.', body: GalleryReply },
      { status: 200, description: 'Changed.', body: GalleryReply },
    ],
    async handle({ params: { id }, body }, { db }) {
      const isNew = await putGallery(db, id, body);
      return { status: isNew ? 201 : 200, body: await replyOf(db, await getGallery(db, id)) };
    },
  }),
  route({
    ...GALLERY,
    method: 'delete',
    summary: 'Delete a gallery for good, with its levels and their leaderboards',
    replies: DONE,
    async handle({ params: { id } }, { db }) {
      await getGallery(db, id);
      await deleteGallery(db, id);
      return {};
    },
  }),
  route({
    method: 'get',
    path: '/v1/admin/levels',
    summary: 'List levels, with their authors and reports',
    access: 'admin',
    query: v.object({
      gallery: v.optional(Slug),
      state: v.optional(v.picklist(['waiting', 'reported', 'shown']), 'waiting'),
      limit: limitOf(20),
      cursor: v.optional(CursorText),
    }),
    replies: [{ status: 200, description: 'The newest first.', body: AdminLevelList }],
    async handle({ query: { gallery, state, ...paging } }, { db }) {
      const all = unbanned(allLevels(db)).$if(!!gallery, (levels) =>
        levels.where('gallery', '=', gallery ?? ''),
      );
      const levels =
        state === 'reported'
          ? all.where('id', 'in', db.selectFrom('arkapong_level_reports').select('level'))
          : all.where('state', '=', state);
      const { found, next } = await pageOfLevels(levels, paging);
      const reports = await reportsOf(
        db,
        found.map(({ id }) => id),
      );
      const rows = found.map((level) => ({
        ...{ ...publicFields(level), gallery: level.gallery, player: level.player },
        reports: reports
          .filter((report) => report.level === level.id)
          .map(({ note, at }) => ({ note, at })),
      }));
      return { body: { rows, next } };
    },
  }),
  route({
    ...LEVEL,
    method: 'get',
    path: `${LEVEL.path}/replay`,
    summary: 'Get the replay in which a level’s author cleared it',
    replies: [{ status: 200, description: 'The replay’s text.', body: v.string() }],
    async handle({ params: { id } }, { db }) {
      const replay = await db
        .selectFrom('arkapong_level_replays')
        .select('text')
        .where('level', '=', id)
        .executeTakeFirst();
      if (!replay) throw noSuchLevel(id);
      return { body: replay.text };
    },
  }),
  route({
    ...LEVEL,
    method: 'post',
    path: `${LEVEL.path}/pass`,
    summary: 'Show a level to everyone, and dismiss its reports',
    replies: DONE,
    handle: async ({ params: { id } }, { db }) => ({
      act: await actOnLevel(db, 'level.passed', id, { state: 'shown' }),
    }),
  }),
  route({
    ...LEVEL,
    method: 'patch',
    summary: 'Change a level’s title and its author’s name',
    body: v.object({
      title: v.pipe(v.string(), v.regex(/\S/, 'Expected some text')),
      name: v.string(),
    }),
    replies: DONE,
    async handle({ params: { id }, body }, { db }) {
      const changes = {
        title: cleanTitle(body.title),
        name: cutName(body.name).trim().toWellFormed(),
      };
      return { act: await actOnLevel(db, 'level.renamed', id, changes) };
    },
  }),
  route({
    ...LEVEL,
    method: 'delete',
    summary: 'Remove a level',
    replies: DONE,
    handle: async ({ params: { id } }, { db }) => ({
      act: await actOnLevel(db, 'level.removed', id, { state: 'removed', removed_at: Date.now() }),
    }),
  }),
];
