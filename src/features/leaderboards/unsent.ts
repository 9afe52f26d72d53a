/** The scores that have yet to reach a server, by the ids of their runs. */
import {
  readDocument,
  removeDocument,
  storedIds,
  writeDocument,
} from '../../store/storage/documents.js';
import { UnsentDocument, unsentName, type UnsentScore } from './storage.js';

export interface Unsent {
  ids(): string[];
  get(runId: string): UnsentScore | undefined;
  /** One that may not be stored, or cannot, lasts for the visit. */
  put(runId: string, score: UnsentScore, mayStore: boolean): void;
  remove(runId: string): void;
}

export function createUnsent(prefix: string | null, server: string): Unsent {
  const unstored = new Map<string, UnsentScore>();

  function remove(runId: string): void {
    unstored.delete(runId);
    if (prefix !== null) removeDocument(prefix, unsentName(server, runId));
  }

  return {
    remove,
    ids: () => [
      ...new Set([
        ...(prefix === null ? [] : storedIds(prefix, unsentName(server))),
        ...unstored.keys(),
      ]),
    ],
    get(runId) {
      const stored = readDocument(prefix, unsentName(server, runId), UnsentDocument);
      return unstored.get(runId) ?? (typeof stored === 'object' ? stored : undefined);
    },
    put(runId, score, mayStore) {
      const name = unsentName(server, runId);
      if (mayStore && prefix !== null && writeDocument(prefix, name, score)) unstored.delete(runId);
      else unstored.set(runId, score);
    },
  };
}
