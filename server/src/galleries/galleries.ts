/** Makes galleries, and lets visitors into them. */
import { logAct } from '../admin/acts.js';
import type { Database, Tables } from '../db/tables.js';
import { isSameSecret } from '../hash.js';
import type { Caller } from '../http/caller.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { GalleryDefinition } from './definition.js';
import { allLevels, deleteLevels } from './levels.js';

export type Gallery = Tables['arkapong_galleries'];

const findGallery = (db: Database, id: string): Promise<Gallery | undefined> =>
  db.selectFrom('arkapong_galleries').selectAll().where('id', '=', id).executeTakeFirst();

export async function getGallery(db: Database, id: string): Promise<Gallery> {
  const gallery = await findGallery(db, id);
  if (!gallery) throw new Refusal('not-found', `There is no gallery ${id}.`);
  return gallery;
}

/** A child may type the code in any letter case, and with spaces. */
const plainCode = (code: string): string => code.replace(/[\s-]/g, '').toLowerCase();

/** Throws `forbidden` without the gallery's code, if it has one. */
export async function enterGallery(
  { db, limits }: Services,
  id: string,
  code: string | undefined,
  { address, isAdmin }: Caller,
): Promise<Gallery> {
  const gallery = await getGallery(db, id);
  if (gallery.code === null || isAdmin) return gallery;
  // The right code is refused too, or the answer would still tell which guess was right.
  await limits.codes.check(address);
  if (code && isSameSecret(plainCode(code), plainCode(gallery.code))) return gallery;
  if (code) await limits.codes.count(address);
  throw new Refusal('forbidden', 'This gallery’s code is missing or wrong.');
}

/** Returns whether it is new. */
export const putGallery = (
  db: Database,
  id: string,
  { title, review, code }: GalleryDefinition,
): Promise<boolean> =>
  db.transaction().execute(async (trx) => {
    const isNew = !(await findGallery(trx, id));
    const changes = { title, code, review: review ? 1 : 0 } as const;
    await trx
      .insertInto('arkapong_galleries')
      .values({ id, created_at: Date.now(), ...changes })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(changes))
      .execute();
    await logAct(trx, { type: isNew ? 'gallery.made' : 'gallery.changed', target: id });
    return isNew;
  });

export const deleteGallery = (db: Database, id: string): Promise<void> =>
  db.transaction().execute(async (trx) => {
    await deleteLevels(trx, allLevels(trx).where('gallery', '=', id));
    await trx.deleteFrom('arkapong_galleries').where('id', '=', id).execute();
    await logAct(trx, { type: 'gallery.deleted', target: id });
  });
