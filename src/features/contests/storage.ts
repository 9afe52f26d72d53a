/** What a device keeps for one contest, in format 1. Described in docs/reference/storage.md. */
import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { hashOf } from '../../game/core/random.js';
import { PlayerSecret } from '../../online/protocol.js';
import { memoize } from '../../store/memoize.js';
import { readDocument, removeDocument, writeDocument } from '../../store/storage/documents.js';

const Unsent = v.object({ entrant: v.string(), ticket: v.string(), replay: v.string() });

const Document = v.object({
  /** Proves which entries are those of a player who is not signed in. */
  secret: v.optional(PlayerSecret),
  /** The entrants who have said yes, by the server's ids for them. */
  consents: v.array(v.string()),
  /** The public name of a player whose token has none. */
  name: v.string(),
  /** An entry that the server has yet to take. */
  unsent: v.optional(Unsent),
});

export type StoredContest = v.InferOutput<typeof Document>;

export interface ContestStorage {
  /** Counts the changes to the player's entries, so that a table on the same page follows at once. */
  readonly revisions: StoreApi<number>;
  /** Reads afresh, since another tab may have changed it. */
  read(): StoredContest;
  /** What cannot be stored lasts for the visit. */
  update(changes: Partial<StoredContest>): void;
  erase(): void;
}

function createStorage(prefix: string | null, server: string, board: string): ContestStorage {
  const name = `contest:${hashOf(`${server} ${board}`).toString(36)}` as const;
  let unstored: StoredContest | undefined;

  function read(): StoredContest {
    const stored = readDocument(prefix, name, Document);
    return unstored ?? (typeof stored === 'object' ? stored : { consents: [], name: '' });
  }

  return {
    revisions: createStore(() => 0),
    read,
    update(changes) {
      const next = { ...read(), ...changes };
      const mayWrite = prefix !== null && readDocument(prefix, name, Document) !== 'unreadable';
      unstored = mayWrite && writeDocument(prefix, name, next) ? undefined : next;
    },
    erase() {
      unstored = undefined;
      if (prefix !== null) removeDocument(prefix, name);
    },
  };
}

const storageByKey = memoize((key: string) =>
  createStorage(...(JSON.parse(key) as Parameters<typeof createStorage>)),
);

/** One for all the games and tables on a page. */
export const contestStorageFor: typeof createStorage = (...key) =>
  storageByKey(JSON.stringify(key));
