/** Takes scores off the boards, and tells the site. Call each with the player locked. */
import { rebuildBests } from '../db/bests.js';
import { updatePlayer } from '../db/players.js';
import { scoresOf, type StoredScore } from '../db/scores.js';
import type { Database } from '../db/tables.js';
import { allLevels, deleteLevels } from '../galleries/levels.js';
import type { Services } from '../services.js';
import { scoreEvent } from '../webhooks.js';

/** The scores are all one player's, whose next best takes their place. */
export async function removeScores(
  { webhooks }: Services,
  db: Database,
  scores: readonly StoredScore[],
): Promise<void> {
  for (const score of scores) {
    await db.deleteFrom('arkapong_scores').where('id', '=', score.id).execute();
    if (!score.held && score.banned_at === null)
      await webhooks.add(db, 'score.removed', scoreEvent(score, score.subject));
  }
  if (scores[0]?.banned_at === null) await rebuildBests(db, scores[0].player);
}

/** Removes all of a player's data, or their scores on one board. A ban stays, and so do spent attempts. */
export async function erasePlayer(
  services: Services,
  db: Database,
  player: string,
  board?: string,
): Promise<void> {
  await removeScores(services, db, await scoresOf(db, player, board));
  // What staff could undo has copies of the player's rows.
  await db
    .updateTable('arkapong_acts')
    .set({ undo: null, player: null })
    .where('player', '=', player)
    .execute();
  const levels = allLevels(db).where('player', '=', player);
  if (!board) await deleteLevels(db, levels);
  else if ((await scoresOf(db, player)).length > 0 || (await levels.executeTakeFirst())) return;
  await updatePlayer(db, player, { subject: null, staff_name: null });
  await db
    .deleteFrom('arkapong_players')
    .where('id', '=', player)
    .where('banned_at', 'is', null)
    .execute();
}
