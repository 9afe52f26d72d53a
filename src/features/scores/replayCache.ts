/** The replays of the high scores. Each is stored if its row is, and else lasts for the visit. */
import type { Row } from '../../store/shell/state.js';
import {
  readDocument,
  removeDocument,
  storedReplayIds,
  writeDocument,
} from '../../store/storage/documents.js';
import { readEntries } from './entries.js';
import { ReplayDocument } from './format.js';

/** In characters: a tenth of what a browser gives the whole site. */
const ROOM = 500_000;

export interface ReplayCache {
  get(id: string): string | undefined;
  /** Without a replay, it drops that of an earlier score of the same run. */
  put(id: string, replay: string | null): void;
  /** Stores those whose rows are stored, and drops those that have no row among `rows`. */
  follow(rows: readonly Row[]): void;
  /** Copies the stored ones to memory, before they are removed. */
  takeBack(): void;
}

/** Every table's first row, then every second, and so on. Among those, the latest first. */
function byMerit(rows: readonly Row[]): string[] {
  const placeOf = (row: Row): number =>
    rows.filter(({ table }) => table === row.table).indexOf(row);
  return rows
    .map((row) => ({ ...row, place: placeOf(row) }))
    .sort((a, b) => a.place - b.place || b.at - a.at)
    .map(({ id }) => id);
}

export function createReplayCache(prefix: string | null): ReplayCache {
  const unstored = new Map<string, string>();

  function get(id: string): string | undefined {
    if (unstored.has(id)) return unstored.get(id);
    const found = readDocument(prefix, `replay:${id}`, ReplayDocument);
    return typeof found === 'object' ? found.replay : undefined;
  }

  function store(prefix: string, ids: string[]): void {
    let roomLeft = ROOM;
    const kept = ids.filter((id) => {
      const length = get(id)?.length ?? 0;
      if (length > roomLeft) return false;
      roomLeft -= length;
      return true;
    });
    for (const id of storedReplayIds(prefix))
      if (!kept.includes(id)) removeDocument(prefix, `replay:${id}`);
    for (const [id, replay] of unstored)
      if (kept.includes(id) && writeDocument(prefix, `replay:${id}`, { replay }))
        unstored.delete(id);
  }

  return {
    get,
    put(id, replay) {
      if (prefix !== null) removeDocument(prefix, `replay:${id}`);
      if (replay) unstored.set(id, replay);
      else unstored.delete(id);
    },
    follow(rows) {
      for (const id of unstored.keys()) if (!rows.some((row) => row.id === id)) unstored.delete(id);
      const stored = unstored.size > 0 && readEntries(prefix);
      // Rows that cannot be read may have replays too.
      if (prefix !== null && typeof stored === 'object' && stored.isWhole)
        store(prefix, byMerit(stored.rows));
    },
    takeBack() {
      for (const id of prefix === null ? [] : storedReplayIds(prefix)) {
        const replay = get(id);
        if (replay) unstored.set(id, replay);
      }
    },
  };
}
