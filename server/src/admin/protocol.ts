/** What the admin routes and the admin commands say to each other. */
import * as v from 'valibot';
import { BoardId, BoardRow, ScoreId } from '../../../src/online/protocol.js';

export const PlayerId = v.pipe(
  v.string(),
  v.regex(/^[\da-f]{32}$/, 'Expected the 32 characters of a player’s id'),
  v.description('The hash of their secret.'),
);

export const ScoreList = v.object({
  rows: v.array(
    v.object({
      ...v.omit(BoardRow, ['rank']).entries,
      board: BoardId,
      player: PlayerId,
      banned: v.boolean(),
    }),
  ),
  next: v.nullable(v.string()),
});

/** A player, by their id or by one of their scores. */
export const BanTarget = v.union(
  [v.object({ player: PlayerId }), v.object({ score: ScoreId })],
  'Expected { player } with a player’s id, or { score } with a score’s',
);

export const BanList = v.object({ bans: v.array(v.object({ player: PlayerId, at: v.number() })) });
