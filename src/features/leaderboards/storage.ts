/** What is stored for a server, in format 1. Described in docs/reference/storage.md. */
import * as v from 'valibot';
import { hashOf } from '../../game/core/random.js';
import { PlayerSecret } from '../../online/protocol.js';

export const accountName = (server: string): `online:${string}` =>
  `online:${hashOf(server).toString(36)}`;

/** Each score has its own storage key, so that two tabs never overwrite each other. */
export const unsentName = (server: string, runId = ''): `online:${string}` =>
  `${accountName(server)}:${runId}`;

const PublicName = v.object({
  text: v.string(),
  /** A `refused` one was caught by the server's filter, so the rows are anonymous. */
  stage: v.picklist(['unsent', 'sent', 'refused']),
});
export type PublicName = v.InferOutput<typeof PublicName>;

/** It is stored only once the player has said yes to this server. */
export const AccountDocument = (server: string): v.GenericSchema<StoredAccount> =>
  v.object({
    server: v.literal(server),
    player: PlayerSecret,
    isSending: v.boolean(),
    rows: v.record(v.string(), v.string()),
    name: v.optional(PublicName),
    database: v.optional(v.string()),
  });

export interface StoredAccount {
  readonly server: string;
  /** The secret that proves which rows are theirs. */
  readonly player: string;
  readonly isSending: boolean;
  /** The id of a score of theirs on each board, by which their place on it is found. */
  readonly rows: Readonly<Record<string, string>>;
  /** The name on all of their rows, once they have given one. */
  readonly name?: PublicName;
  /** The id of the database that has their rows, once the server has sent it. */
  readonly database?: string;
}

export const UnsentDocument = v.object({
  board: v.string(),
  ticket: v.string(),
  name: v.string(),
  replay: v.string(),
});

export type UnsentScore = v.InferOutput<typeof UnsentDocument>;
