/** Runs an act of the staff's in one transaction with its line in the log, and undoes one. */
import { withPlayer } from '../db/players.js';
import { findScore, type StoredScore } from '../db/scores.js';
import { restoreLevel, type LevelCopy } from '../galleries/moderation.js';
import { noSuchScore, Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { logAct } from './acts.js';
import {
  holdAgain,
  renamePlayer,
  restoreScore,
  setBan,
  type Locked,
  type Naming,
  type ScoreCopy,
} from './moderation.js';
import { UNDO_MS, type ActType } from './protocol.js';

/** Each returns the act's id. */
export const actOnPlayer = (
  services: Services,
  type: ActType,
  id: string,
  act: (locked: Locked) => Promise<object>,
): Promise<string> =>
  withPlayer(services.db, id, async (db, _, player) =>
    logAct(db, { type, target: id, player: id, undo: await act({ services, db, player }) }),
  );

export async function actOnScore(
  services: Services,
  type: ActType,
  id: string,
  act: (locked: Locked, score: StoredScore) => Promise<object>,
): Promise<string> {
  const seen = await findScore(services.db, 'id', id);
  if (!seen) throw noSuchScore(id);
  const board = await services.boards.find(seen.board);
  return withPlayer(services.db, seen.player, async (db, _, player) => {
    const score = await findScore(db, 'id', id);
    if (!score) throw noSuchScore(id);
    const undo = await act({ services, db, player, board }, score);
    return logAct(db, { type, target: id, player: player.id, undo });
  });
}

const tooLate = (): Refusal => new Refusal('locked', 'That can no longer be undone.');

const unban = (locked: Locked, { wasBanned }: { wasBanned: boolean }): Promise<unknown> =>
  setBan(locked, wasBanned);

async function undoOnLevel({ db }: Locked, copy: LevelCopy): Promise<void> {
  if (!(await restoreLevel(db, copy))) throw tooLate();
}

const UNDOERS: Partial<Record<ActType, (locked: Locked, undo: never) => Promise<unknown>>> = {
  async 'score.passed'(locked, copy: ScoreCopy) {
    const score = await findScore(locked.db, 'id', copy.row.id);
    if (!score) throw tooLate();
    await holdAgain(locked, score, copy);
  },
  async 'score.removed'(locked, copy: ScoreCopy) {
    if (!locked.board) throw tooLate();
    await restoreScore(locked, copy);
  },
  'player.renamed': (locked, naming: Naming) => renamePlayer(locked, naming),
  'level.passed': undoOnLevel,
  'level.renamed': undoOnLevel,
  'level.removed': undoOnLevel,
  'player.banned': unban,
  'player.unbanned': unban,
};

export async function undoAct(services: Services, id: string): Promise<void> {
  const act = await services.db
    .selectFrom('arkapong_acts')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!act) throw new Refusal('not-found', `There is no act ${id}.`);
  const undoer = UNDOERS[act.type as ActType];
  if (!act.undo || !act.player || !undoer || Date.now() - act.at > UNDO_MS) throw tooLate();
  const undo = JSON.parse(act.undo);
  const board = undo.row && (await services.boards.find(undo.row.board));
  await withPlayer(services.db, act.player, async (db, _, player) => {
    // Of two requests, or an undo and an erasure, only the first finds it.
    const isFirst = await db
      .updateTable('arkapong_acts')
      .set({ undo: null })
      .where('id', '=', id)
      .where('undo', 'is not', null)
      .returning('id')
      .executeTakeFirst();
    if (!isFirst) throw tooLate();
    await undoer({ services, db, player, board }, undo as never);
    await logAct(db, { type: 'act.undone', target: id });
  });
}
