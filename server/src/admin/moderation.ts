/** What staff do to scores and players. Each runs with the player locked, and returns what would undo it. */
import { addToPool } from '../boards/pools.js';
import { removeScores } from '../boards/removal.js';
import type { BoardRules } from '../boards/catalog.js';
import { clearBests, rebuildBests } from '../db/bests.js';
import { findName, setName } from '../db/names.js';
import { updatePlayer, type PlayerRecord } from '../db/players.js';
import { listReports, type Report } from '../db/reports.js';
import { addScore, findReplay, scoresOf, type StoredScore } from '../db/scores.js';
import type { Database, ScoreRecord } from '../db/tables.js';
import type { Services } from '../services.js';
import { scoreEvent } from '../webhooks.js';

/** A transaction in which a player is locked. */
export interface Locked {
  readonly services: Services;
  readonly db: Database;
  readonly player: PlayerRecord;
  /** That of the score that is acted on. It is read beforehand, since a transaction must not wait for another connection. */
  readonly board?: BoardRules;
}

/** A score as it was. */
export interface ScoreCopy {
  readonly row: ScoreRecord;
  readonly replay: string;
  readonly reports: readonly Report[];
}

export interface Naming {
  readonly name: string;
  readonly isFixed: boolean;
}

async function copyOf(db: Database, score: StoredScore): Promise<ScoreCopy> {
  const row: Partial<StoredScore> = { ...score };
  delete row.banned_at;
  delete row.subject;
  const [replay = '', reports] = [
    await findReplay(db, score.id),
    await listReports(db, [score.id]),
  ];
  return { row: row as ScoreRecord, replay, reports };
}

/** Shows a stored score to everyone. */
async function publish({ services, db, player, board }: Locked, row: ScoreRecord): Promise<void> {
  if (board) await addToPool(services, db, board, row);
  if (player.banned_at !== null) return;
  await rebuildBests(db, player.id);
  await services.webhooks.add(db, 'score.accepted', scoreEvent(row, player.subject));
}

/** Shows a held score to everyone, and dismisses its reports. */
export async function passScore(locked: Locked, score: StoredScore): Promise<ScoreCopy> {
  const { db } = locked;
  const copy = await copyOf(db, score);
  await db.deleteFrom('arkapong_reports').where('score_id', '=', score.id).execute();
  await db.updateTable('arkapong_scores').set({ held: null }).where('id', '=', score.id).execute();
  if (score.held) await publish(locked, score);
  return copy;
}

export async function removeScore(
  { services, db }: Locked,
  score: StoredScore,
): Promise<ScoreCopy> {
  const copy = await copyOf(db, score);
  await removeScores(services, db, [score]);
  return copy;
}

/** Undoes `passScore`, if the score is still there. */
export async function holdAgain(
  locked: Locked,
  score: StoredScore,
  { row, reports }: ScoreCopy,
): Promise<void> {
  const { services, db, player } = locked;
  if (reports.length > 0) await db.insertInto('arkapong_reports').values(reports).execute();
  if (!row.held || score.held) return;
  await db
    .updateTable('arkapong_scores')
    .set({ held: row.held })
    .where('id', '=', row.id)
    .execute();
  await db.deleteFrom('arkapong_turns').where('score_id', '=', row.id).execute();
  if (player.banned_at !== null) return;
  await rebuildBests(db, player.id);
  await services.webhooks.add(db, 'score.removed', scoreEvent(score, player.subject));
}

/** Undoes `removeScore`. */
export async function restoreScore(locked: Locked, copy: ScoreCopy): Promise<void> {
  const { db, player } = locked;
  const row = {
    ...copy.row,
    name: player.staff_name ?? ((await findName(db, player.id)) || copy.row.name),
  };
  await addScore(db, row, copy.replay);
  if (copy.reports.length > 0)
    await db.insertInto('arkapong_reports').values(copy.reports).execute();
  if (!row.held) await publish(locked, row);
}

/** A name that `isFixed` holds whatever the player or the site sends. */
export async function renamePlayer(
  { db, player }: Locked,
  { name, isFixed }: Naming,
): Promise<Naming> {
  const before = { name: await findName(db, player.id), isFixed: player.staff_name !== null };
  await updatePlayer(db, player.id, { staff_name: isFixed ? name : null });
  await setName(db, player.id, name);
  return before;
}

/** A ban hides scores and does not delete them, so that lifting it brings them back. */
export async function setBan(
  { services, db, player }: Locked,
  isBanned: boolean,
): Promise<{ wasBanned: boolean }> {
  const wasBanned = player.banned_at !== null;
  if (isBanned === wasBanned) return { wasBanned };
  await updatePlayer(db, player.id, { banned_at: isBanned ? Date.now() : null });
  await (isBanned ? clearBests : rebuildBests)(db, player.id);
  for (const score of await scoresOf(db, player.id)) {
    if (!score.held)
      await services.webhooks.add(
        db,
        isBanned ? 'score.removed' : 'score.accepted',
        scoreEvent(score, player.subject),
      );
  }
  return { wasBanned };
}
