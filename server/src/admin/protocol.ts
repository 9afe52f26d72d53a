/** What the admin routes say to the commands and to the console. */
import * as v from 'valibot';
import { BoardId, BoardRow, REPORT_REASONS, ScoreId } from '../../../src/online/protocol.js';
import { ContestDefinition, Slug } from '../contests/definition.js';

/** How long an act can be undone. */
export const UNDO_MS = 24 * 60 * 60_000;

export const PlayerId = v.pipe(
  v.string(),
  v.regex(/^[\da-f]{32}$/, 'Expected the 32 characters of a player’s id'),
  v.description('The hash of their secret, or of their `sub`.'),
);

export const ScoreList = v.object({
  rows: v.array(
    v.object({
      ...v.omit(BoardRow, ['rank', 'replayAt']).entries,
      board: BoardId,
      player: PlayerId,
      customer: v.optional(v.pipe(v.string(), v.description('The `sub` of a signed-in player.'))),
      banned: v.boolean(),
      resembles: v.optional(v.pipe(ScoreId, v.description('The score that it may be a copy of.'))),
      reports: v.array(
        v.object({ reason: v.picklist(REPORT_REASONS), note: v.string(), at: v.number() }),
      ),
    }),
  ),
  next: v.nullable(v.string()),
});
export type AdminScore = v.InferOutput<typeof ScoreList>['rows'][number];

/** A player, by their id or by one of their scores. */
export const BanTarget = v.union(
  [v.object({ player: PlayerId }), v.object({ score: ScoreId })],
  'Expected { player } with a player’s id, or { score } with a score’s',
);

export const BanList = v.object({ bans: v.array(v.object({ player: PlayerId, at: v.number() })) });

const Count = v.pipe(v.number(), v.integer());

export const ContestReply = v.object({
  ...ContestDefinition.entries,
  id: Slug,
  entries: Count,
  entrants: v.pipe(Count, v.description('The players who have an entry.')),
});
export type ContestReply = v.InferOutput<typeof ContestReply>;

export const ContestList = v.object({ boards: v.array(ContestReply) });

export const DayList = v.object({
  days: v.array(v.object({ date: v.string(), entries: Count, players: Count })),
});

// prettier-ignore
export const ACT_TYPES = [
  'contest.made', 'contest.changed', 'contest.deleted', 'entries.downloaded',
  'score.passed', 'score.removed', 'player.renamed', 'player.banned', 'player.unbanned', 'player.erased',
  'gallery.made', 'gallery.changed', 'gallery.deleted', 'level.passed', 'level.renamed', 'level.removed',
  'webhooks.retried', 'act.undone',
] as const;
export type ActType = (typeof ACT_TYPES)[number];

export const ActList = v.object({
  rows: v.array(
    v.object({
      id: ScoreId,
      at: v.number(),
      type: v.picklist(ACT_TYPES),
      target: v.string(),
      name: v.optional(
        v.pipe(
          v.string(),
          v.description('That of the player whom it concerns, while they have a score.'),
        ),
      ),
      canUndo: v.boolean(),
    }),
  ),
  next: v.nullable(v.string()),
});
export type Act = v.InferOutput<typeof ActList>['rows'][number];

export const StatusReply = v.object({
  version: v.string(),
  problems: v.pipe(v.array(v.string()), v.description('Empty while all is well.')),
  disk: v.object({ bytes: Count, limit: v.pipe(Count, v.description('0 for none.')) }),
  retentionDays: v.nullable(Count),
  signsIn: v.pipe(v.boolean(), v.description('It has JWT_SECRET or JWKS_URL.')),
  games: v.array(v.object({ id: v.string(), modes: v.array(v.string()) })),
  waiting: v.object({ flagged: Count, reported: Count, levels: Count, reportedLevels: Count }),
  webhooks: v.nullable(
    v.object({
      pending: Count,
      failed: v.array(
        v.object({
          id: v.string(),
          type: v.string(),
          tries: Count,
          failure: v.string(),
          nextAt: v.number(),
        }),
      ),
    }),
  ),
});
export type StatusReply = v.InferOutput<typeof StatusReply>;
