/** Finds any board by its id: a game's own, a contest's, or a published level's. */
import { LRUCache } from 'lru-cache';
import { findContest } from '../contests/store.js';
import type { Database } from '../db/tables.js';
import { allLevels, unbanned } from '../galleries/levels.js';
import { setupOfLevel } from '../galleries/setup.js';
import { Refusal } from '../refusal.js';
import { boardOfContest, boardOfLevel, type BoardRules } from './catalog.js';

const CACHED_CONTESTS = 100;

export interface Boards {
  /** Those of the built-in games and the site's. */
  readonly builtIn: readonly BoardRules[];
  find(id: string): Promise<BoardRules | undefined>;
  /** Throws `not-found`. */
  get(id: string): Promise<BoardRules>;
}

export function createBoards(db: Database, builtIn: readonly BoardRules[]): Boards {
  /** By revision. A contest may hold a long text of levels, and each request for its table needs it. */
  const contests = new LRUCache<string, BoardRules>({ max: CACHED_CONTESTS });

  async function findContestBoard(id: string): Promise<BoardRules | undefined> {
    const row = await db
      .selectFrom('arkapong_contests')
      .select('revision')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) return;
    const contest = contests.has(row.revision) ? undefined : await findContest(db, id);
    if (contest) contests.set(row.revision, boardOfContest(contest));
    return contests.get(row.revision);
  }

  async function findLevelBoard(id: string): Promise<BoardRules | undefined> {
    const level = await unbanned(allLevels(db)).where('board', '=', id).executeTakeFirst();
    return level?.state === 'shown'
      ? boardOfLevel(id, level.game, setupOfLevel(level.game, level.text))
      : undefined;
  }

  const find: Boards['find'] = async (id) =>
    id.includes('.')
      ? (builtIn.find((board) => board.id === id) ?? findLevelBoard(id))
      : findContestBoard(id);

  return {
    builtIn,
    find,
    async get(id) {
      const board = await find(id);
      if (!board) throw new Refusal('not-found', `There is no board ${id}.`);
      return board;
    },
  };
}
