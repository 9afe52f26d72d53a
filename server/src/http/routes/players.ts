import { PlayerReply, RenameReply, RenameRequest } from '../../../../src/online/protocol.js';
import { cleanName } from '../../boards/names.js';
import { refuseIfBanned } from '../../boards/submit.js';
import { listBests } from '../../db/bests.js';
import { findName, setName } from '../../db/names.js';
import { erasePlayer, isBannedPlayer, isKnownPlayer, withPlayer } from '../../db/players.js';
import { route } from '../route.js';
import { REMOVED } from './scores.js';

const PATH = '/v1/players/me';

export const PLAYER_ROUTES = [
  route({
    method: 'get',
    path: PATH,
    summary: 'Get the name, ban and best scores of the player whose secret is the token',
    access: 'bearer',
    replies: [{ status: 200, description: 'An unknown player has none.', body: PlayerReply }],
    async handle({ caller }, { db, databaseId }) {
      const player = caller.player as string;
      const body: PlayerReply = {
        database: databaseId,
        known: await isKnownPlayer(db, player),
        name: await findName(db, player),
        banned: await isBannedPlayer(db, player),
        bests: await listBests(db, player),
      };
      return { body };
    },
  }),
  route({
    method: 'patch',
    path: PATH,
    summary: 'Rename every score of the player whose secret is the token',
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
      const name = cleanName(body.name, config.filtersNames);
      // Locking a player inserts their row, and an unknown token must not insert one.
      if (await isKnownPlayer(db, player)) {
        await withPlayer(db, player, (trx, isBanned) => {
          refuseIfBanned(isBanned);
          return setName(trx, player, name);
        });
      }
      return { body: { name } };
    },
  }),
  route({
    method: 'delete',
    path: PATH,
    summary: 'Remove every score, name and replay of the player whose secret is the token',
    access: 'bearer',
    replies: REMOVED,
    async handle({ caller }, { db }) {
      await erasePlayer(db, caller.player as string);
      return {};
    },
  }),
];
