/** What staff do to a level. Each act keeps the level as it was, so that it can be undone. */
import { logAct } from '../admin/acts.js';
import type { ActType } from '../admin/protocol.js';
import { withPlayer } from '../db/players.js';
import type { Database, LevelRecord, Tables } from '../db/tables.js';
import { findLevel, noSuchLevel } from './levels.js';

type LevelReport = Tables['arkapong_level_reports'];

export interface LevelCopy {
  readonly id: string;
  readonly fields: Partial<LevelRecord>;
  /** Those that the act dismissed. */
  readonly reports: readonly LevelReport[];
}

export const reportsOf = async (db: Database, ids: readonly string[]): Promise<LevelReport[]> =>
  ids.length === 0
    ? []
    : db
        .selectFrom('arkapong_level_reports')
        .selectAll()
        .where('level', 'in', ids)
        .orderBy('at')
        .execute();

/** A change of state also dismisses the level's reports. Returns the act's id. */
export async function actOnLevel(
  database: Database,
  type: ActType,
  id: string,
  changes: Partial<LevelRecord>,
): Promise<string> {
  const seen = await findLevel(database, id);
  if (!seen) throw noSuchLevel(id);
  return withPlayer(database, seen.player, async (db) => {
    const level = await findLevel(db, id);
    if (!level || level.state === 'removed') throw noSuchLevel(id);
    const fields = Object.fromEntries(
      Object.keys(changes).map((name) => [name, level[name as keyof LevelRecord]]),
    );
    const reports = changes.state ? await reportsOf(db, [id]) : [];
    if (changes.state)
      await db.deleteFrom('arkapong_level_reports').where('level', '=', id).execute();
    await db.updateTable('arkapong_levels').set(changes).where('id', '=', id).execute();
    return logAct(db, {
      type,
      target: id,
      player: level.player,
      undo: { id, fields, reports } satisfies LevelCopy,
    });
  });
}

/** Returns whether the level is still there. */
export async function restoreLevel(
  db: Database,
  { id, fields, reports }: LevelCopy,
): Promise<boolean> {
  const found = await db
    .updateTable('arkapong_levels')
    .set(fields)
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirst();
  if (found && reports.length > 0)
    await db.insertInto('arkapong_level_reports').values(reports).execute();
  return !!found;
}
