/** The log of what staff have done. */
import { randomBytes } from 'node:crypto';
import type { Database } from '../db/tables.js';
import type { ActType } from './protocol.js';

export interface NewAct {
  readonly type: ActType;
  /** The id of what was acted on. It is never a name, since the log outlasts the players in it. */
  readonly target: string;
  /** Whose data `undo` holds. */
  readonly player?: string;
  /** What it takes to undo the act, if that can be done. */
  readonly undo?: object;
}

/** Call it in the act's own transaction. Returns the act's id. */
export async function logAct(db: Database, { undo, ...act }: NewAct): Promise<string> {
  const id = randomBytes(8).toString('hex');
  await db
    .insertInto('arkapong_acts')
    .values({ ...act, id, at: Date.now(), undo: undo && JSON.stringify(undo) })
    .execute();
  return id;
}
