/** The staff's routes for scores and players. */
import * as v from 'valibot';
import { LONG_NAME_LENGTH } from '../../../../src/online/contestProtocol.js';
import { BoardId } from '../../../../src/online/protocol.js';
import { cutName } from '../../../../src/store/names.js';
import { logAct } from '../../admin/acts.js';
import { passScore, renamePlayer, setBan } from '../../admin/moderation.js';
import { actOnPlayer, actOnScore } from '../../admin/perform.js';
import { BanList, BanTarget, PlayerId, ScoreList, type AdminScore } from '../../admin/protocol.js';
import { erasePlayer } from '../../boards/removal.js';
import { findPlayer, listBans, withPlayer } from '../../db/players.js';
import { listReports, type Report } from '../../db/reports.js';
import { findScore, listScores, type StoredScore } from '../../db/scores.js';
import type { Database } from '../../db/tables.js';
import { noSuchScore, Refusal } from '../../refusal.js';
import { CursorText, cursorText, limitOf } from '../paging.js';
import { DONE, route, type Route } from '../route.js';
import { ScoreParams } from './scores.js';

async function playerOf(db: Database, target: v.InferOutput<typeof BanTarget>): Promise<string> {
  if ('player' in target) {
    if (await findPlayer(db, target.player)) return target.player;
    throw new Refusal('not-found', `There is no player ${target.player}.`);
  }
  const score = await findScore(db, 'id', target.score);
  if (!score) throw noSuchScore(target.score);
  return score.player;
}

function adminScoreOf(row: StoredScore, reports: readonly Report[]): AdminScore {
  const { id, board, player, name, score, at } = row;
  return {
    ...{ id, board, player, name, score, at, banned: row.banned_at !== null },
    timeMs: row.time_ms ?? undefined,
    customer: row.subject ?? undefined,
    held: row.held ?? undefined,
    resembles: row.resembles ?? undefined,
    reports: reports
      .filter(({ score_id }) => score_id === id)
      .map(({ reason, note, at }) => ({ reason, note, at })),
  };
}

const banRoute = (method: 'post' | 'delete', summary: string): Route =>
  route({
    method,
    path: '/v1/admin/bans',
    summary,
    access: 'admin',
    body: BanTarget,
    replies: DONE,
    async handle({ body }, services) {
      const [player, isBan] = [await playerOf(services.db, body), method === 'post'];
      const type = isBan ? 'player.banned' : 'player.unbanned';
      const act = await actOnPlayer(services, type, player, (locked) => setBan(locked, isBan));
      services.log.info({ player }, isBan ? 'Banned a player' : 'Lifted a ban');
      return { act };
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
      waiting: v.optional(
        v.pipe(
          v.picklist(['flagged', 'reported']),
          v.description('Only those that wait for staff.'),
        ),
      ),
      order: v.optional(v.picklist(['latest', 'best']), 'latest'),
      limit: limitOf(20),
      cursor: v.optional(CursorText),
    }),
    replies: [{ status: 200, description: 'A page of them.', body: ScoreList }],
    async handle({ query: { cursor, limit, ...filter } }, { db, boards }) {
      if (filter.board) await boards.get(filter.board);
      else if (filter.order === 'best')
        throw new Refusal('bad-request', 'order: best needs a board');
      const after = cursor && { ...cursor, sort_key: cursor.sortKey };
      const found = await listScores(db, { ...filter, after, limit: limit + 1 });
      const last = found.length > limit ? found[limit - 1] : undefined;
      const reports = await listReports(
        db,
        found.map(({ id }) => id),
      );
      const body: v.InferOutput<typeof ScoreList> = {
        next: last ? cursorText({ ...last, sortKey: last.sort_key }) : null,
        rows: found.slice(0, limit).map((row) => adminScoreOf(row, reports)),
      };
      return { body };
    },
  }),
  route({
    method: 'post',
    path: '/v1/admin/scores/:id/pass',
    summary: 'Show a held score to everyone, and dismiss its reports',
    access: 'admin',
    params: ScoreParams,
    replies: DONE,
    handle: async ({ params: { id } }, services) => ({
      act: await actOnScore(services, 'score.passed', id, passScore),
    }),
  }),
  route({
    method: 'patch',
    path: '/v1/admin/players/:id',
    summary: 'Give all of a player’s rows a name, which they cannot change',
    access: 'admin',
    params: v.object({ id: PlayerId }),
    body: v.object({
      name: v.pipe(v.string(), v.description('Cut to 40 characters. Empty for anonymous.')),
    }),
    replies: DONE,
    async handle({ params: { id }, body }, services) {
      const player = await playerOf(services.db, { player: id });
      const name = cutName(body.name, LONG_NAME_LENGTH).trim().toWellFormed();
      const act = await actOnPlayer(services, 'player.renamed', player, (locked) =>
        renamePlayer(locked, { name, isFixed: true }),
      );
      return { act };
    },
  }),
  route({
    method: 'delete',
    path: '/v1/admin/customers/:id',
    summary: 'Erase a signed-in player for good, by the site’s id for them',
    access: 'admin',
    params: v.object({
      id: v.pipe(v.string(), v.maxLength(255), v.description('Their token’s `sub`.')),
    }),
    replies: DONE,
    async handle({ params: { id } }, services) {
      const player = services.customers.playerOf(id);
      if (!(await findPlayer(services.db, player)))
        throw new Refusal('not-found', 'No customer with that id has sent a score.');
      await withPlayer(services.db, player, async (db) => {
        await erasePlayer(services, db, player);
        await logAct(db, { type: 'player.erased', target: '' });
      });
      return {};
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
