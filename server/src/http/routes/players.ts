import * as v from 'valibot';
import {
  BoardId,
  PlayerReply,
  RenameReply,
  RenameRequest,
} from '../../../../src/online/protocol.js';
import { cleanName } from '../../boards/names.js';
import { erasePlayer } from '../../boards/removal.js';
import { listBests } from '../../db/bests.js';
import { findName, setName } from '../../db/names.js';
import { findPlayer, withPlayer } from '../../db/players.js';
import { banned } from '../../refusal.js';
import { route } from '../route.js';
import { REMOVED } from './scores.js';

const PATH = '/v1/players/me';

export const PLAYER_ROUTES = [
  route({
    method: 'get',
    path: PATH,
    summary: 'Get the name, ban and best scores of the player whose token is given',
    access: 'bearer',
    replies: [{ status: 200, description: 'An unknown player has none.', body: PlayerReply }],
    async handle({ caller }, { db, databaseId }) {
      const player = caller.player as string;
      const record = await findPlayer(db, player);
      const isBanned = typeof record?.banned_at === 'number';
      const body: PlayerReply = {
        database: databaseId,
        known: !!record,
        name: await findName(db, player),
        banned: isBanned,
        bests: isBanned ? {} : await listBests(db, player),
      };
      return { body };
    },
  }),
  route({
    method: 'patch',
    path: PATH,
    summary: 'Rename every score of the player whose token is given',
    access: 'bearer',
    body: RenameRequest,
    replies: [
      {
        status: 200,
        description: 'Renamed. With no scores, nothing is stored.',
        body: RenameReply,
      },
    ],
    async handle({ caller, body }, { db, config }) {
      const player = caller.player as string;
      const wanted = caller.customer?.name ?? cleanName(body.name, config.filtersNames);
      // Locking a player inserts their row, and an unknown token must not insert one.
      if (!(await findPlayer(db, player))) return { body: { name: wanted } };
      return withPlayer(db, player, async (trx, isBanned, { staff_name }) => {
        if (isBanned) throw banned();
        const name = staff_name ?? wanted;
        await setName(trx, player, name);
        return { body: { name } };
      });
    },
  }),
  route({
    method: 'delete',
    path: PATH,
    summary: 'Remove every score, name and replay of the player whose token is given',
    access: 'bearer',
    query: v.object({
      board: v.optional(v.pipe(BoardId, v.description('Only those on this board.'))),
    }),
    replies: REMOVED,
    async handle({ caller, query }, services) {
      const player = caller.player as string;
      await withPlayer(services.db, player, (db) => erasePlayer(services, db, player, query.board));
      return {};
    },
  }),
];
