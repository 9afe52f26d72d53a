import { call } from '../api.js';
import { slugOf } from '../format.js';

/** The id for a new contest or gallery under `path`. It throws on one that is taken, which PUT would overwrite. */
export async function newId(
  path: string,
  { id: typed, title }: { id: string; title: string },
): Promise<string> {
  const id = typed.trim().toLowerCase() || slugOf(title);
  if (!id)
    throw new Error(
      title.trim() ? 'id: Give it an id, in Latin letters' : 'title: Give it a title',
    );
  const isTaken = await call(`${path}/${encodeURIComponent(id)}`).then(
    () => true,
    (error: Error) => (error.cause === 404 ? false : Promise.reject(error)),
  );
  if (isTaken) throw new Error(`id: Another one has the id ${id}`);
  return id;
}
