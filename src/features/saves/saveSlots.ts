/**
 * Saved games. A slot is named for a game, mode and setup, and holds a save for each run, under the
 * key `<slot>/<run id>`. One that is stored under the slot's own name belongs to it too.
 */
import {
  readDocument,
  removeDocument,
  storedIds,
  writeDocument,
  type Stored,
} from '../../store/storage/documents.js';
import { FinishedDocument, SaveDocument, type SavedGame } from './format.js';

const FINISHED_IDS_KEPT = 50;

export interface ListedSave extends SavedGame {
  readonly key: string;
  /** It is a try at a replay's game. */
  readonly isPinned: boolean;
}

export interface SaveSlots {
  /** Of every game. */
  keys(): string[];
  read(key: string): Stored<SavedGame>;
  /** Returns whether it worked. */
  write(key: string, save: SavedGame): boolean;
  remove(key: string): void;
  /** Removes a run's save, and lets other tabs know that the run has ended. */
  finish(key: string, id: string): void;
  isFinished(id: string): boolean;
}

export const isInSlot = (key: string, slot: string): boolean => `${key}/`.startsWith(`${slot}/`);

export function createSaveSlots(prefix: string, onChange: () => void): SaveSlots {
  function finishedIds(): string[] {
    const found = readDocument(prefix, 'finished', FinishedDocument);
    return typeof found === 'object' ? found.ids : [];
  }

  const isFinished = (id: string): boolean => finishedIds().includes(id);

  function setFinished(id: string, hasEnded: boolean): void {
    if (isFinished(id) === hasEnded) return;
    const ids = hasEnded ? [...finishedIds(), id] : finishedIds().filter((other) => other !== id);
    writeDocument(prefix, 'finished', { ids: ids.slice(-FINISHED_IDS_KEPT) });
  }

  function remove(key: string): void {
    removeDocument(prefix, `save:${key}`);
    onChange();
  }

  return {
    keys: () => storedIds(prefix, 'save:'),
    read: (key) => readDocument(prefix, `save:${key}`, SaveDocument),
    isFinished,
    remove,
    write(key, save) {
      // A won game may be played on.
      setFinished(save.id, false);
      const hasWorked = writeDocument(prefix, `save:${key}`, save);
      if (hasWorked) onChange();
      return hasWorked;
    },
    finish(key, id) {
      setFinished(id, true);
      remove(key);
    },
  };
}
