/** Saved games, each in a slot that is named for its game, mode and setup. */
import { readDocument, removeDocument, writeDocument, type Stored } from './documents.js';
import { FinishedDocument, SaveDocument, type SavedGame } from './format.js';

const FINISHED_IDS_KEPT = 50;

export interface SaveSlots {
  read(slot: string): Stored<SavedGame>;
  /** Returns whether it worked. */
  write(slot: string, save: SavedGame): boolean;
  remove(slot: string): void;
  /** Removes a run's save, and lets other tabs know that the run has ended. */
  finish(slot: string, id: string): void;
  isFinished(id: string): boolean;
}

export function createSaveSlots(prefix: string, onChange: () => void): SaveSlots {
  const read: SaveSlots['read'] = (slot) => readDocument(prefix, `save:${slot}`, SaveDocument);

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

  return {
    read,
    isFinished,
    write(slot, save) {
      // A won game may be played on.
      setFinished(save.id, false);
      const hasWorked = writeDocument(prefix, `save:${slot}`, save);
      onChange();
      return hasWorked;
    },
    remove(slot) {
      removeDocument(prefix, `save:${slot}`);
      onChange();
    },
    finish(slot, id) {
      const found = read(slot);
      if (typeof found === 'object' && found.id === id) removeDocument(prefix, `save:${slot}`);
      setFinished(id, true);
      onChange();
    },
  };
}
