/** A gallery as staff describe it, and its levels as they see them. */
import * as v from 'valibot';
import { LevelRow } from '../../../src/online/galleryProtocol.js';
import { objectMessage, Slug, Title } from '../contests/definition.js';

const CODE_MESSAGE = 'Expected 4 to 40 letters, digits or hyphens';

export const GalleryDefinition = v.strictObject(
  {
    title: Title,
    review: v.optional(v.boolean('Expected true or false'), true),
    code: v.nullish(
      v.pipe(
        v.string(CODE_MESSAGE),
        v.regex(/^\s*[A-Za-z\d-]{4,40}\s*$/, CODE_MESSAGE),
        v.transform((code) => code.trim()),
      ),
      null,
    ),
  },
  objectMessage('A gallery'),
);
export type GalleryDefinition = v.InferOutput<typeof GalleryDefinition>;

export const GalleryReply = v.object({
  id: Slug,
  ...GalleryDefinition.entries,
  shown: v.number(),
  waiting: v.number(),
});
export type GalleryReply = v.InferOutput<typeof GalleryReply>;

export const GalleryList = v.object({ galleries: v.array(GalleryReply) });

export const AdminLevelList = v.object({
  rows: v.array(
    v.object({
      ...v.omit(LevelRow, ['isOwn', 'isLiked']).entries,
      gallery: Slug,
      player: v.string(),
      reports: v.array(v.object({ note: v.string(), at: v.number() })),
    }),
  ),
  next: v.nullable(v.string()),
});
export type AdminLevel = v.InferOutput<typeof AdminLevelList>['rows'][number];
