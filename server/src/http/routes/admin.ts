import * as v from 'valibot';
import { BoardId } from '../../../../src/online/protocol.js';
import { BanList, BanTarget, PlayerId, ScoreList } from '../../admin/protocol.js';
import { findBoard } from '../../boards/catalog.js';
import { isKnownPlayer, listBans, setBan } from '../../db/players.js';
import { findScore, listScores } from '../../db/scores.js';
import type { Database } from '../../db/tables.js';
import { Refusal } from '../../refusal.js';
import { CursorText, cursorText, limitOf } from '../paging.js';
import { route, type Route } from '../route.js';
import { noSuchScore } from './scores.js';

async function playerOf(db: Database, target: v.InferOutput<typeof BanTarget>): Promise<string> {
  if ('player' in target) {
    if (await isKnownPlayer(db, target.player)) return target.player;
    throw new Refusal('not-found', `There is no player ${target.player}.`);
  }
  const score = await findScore(db, 'id', target.score);
  if (!score) throw noSuchScore(target.score);
  return score.player;
}

const banRoute = (method: 'post' | 'delete', summary: string): Route =>
  route({
    method,
    path: '/v1/admin/bans',
    summary,
    access: 'admin',
    body: BanTarget,
    replies: [{ status: 204, description: 'Done.' }],
    async handle({ body }, { db, log }) {
      const player = await playerOf(db, body);
      await setBan(db, player, method === 'post');
      log.info({ player }, method === 'post' ? 'Banned a player' : 'Lifted a ban');
      return {};
    },
  });

export const ADMIN_ROUTES = [
  route({
    method: 'get',
    path: '/v1/admin/scores',
    summary: 'List every score, with its player',
    access: 'admin',
    query: v.object({
      board: v.optional(BoardId),
      player: v.optional(PlayerId),
      limit: limitOf(20),
      cursor: v.optional(CursorText),
    }),
    replies: [{ status: 200, description: 'The latest first.', body: ScoreList }],
    async handle({ query: { board, player, limit, cursor } }, { db, boards }) {
      const filter = { board: board && findBoard(board, boards).id, player, after: cursor };
      const found = await listScores(db, { ...filter, limit: limit + 1 });
      const last = found.length > limit ? found[limit - 1] : undefined;
      const body: v.InferOutput<typeof ScoreList> = {
        next: last ? cursorText({ ...last, sortKey: last.sort_key }) : null,
        rows: found.slice(0, limit).map(({ id, board, player, name, score, at, ...row }) => ({
          ...{ id, board, player, name, score, at, banned: row.banned_at !== null },
          ...(row.time_ms !== null && { timeMs: row.time_ms }),
        })),
      };
      return { body };
    },
  }),
  route({
    method: 'get',
    path: '/v1/admin/bans',
    summary: 'List the bans',
    access: 'admin',
    replies: [{ status: 200, description: 'The latest first.', body: BanList }],
    handle: async (_, { db }) => ({ body: { bans: await listBans(db) } }),
  }),
  banRoute('post', 'Ban a player: hide their rows, and refuse new ones'),
  banRoute('delete', 'Lift a ban, which brings the player’s rows back'),
];
