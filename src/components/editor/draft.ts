/** One game's drawing: its text, with undo and redo, kept on the device. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { TextError } from '../../game/core/text.js';
import { readDocument, removeDocument, writeDocument } from '../../store/profile/documents.js';
import { DraftDocument } from '../../store/profile/format.js';
import type { EditorFormat } from './format.js';

const MAX_UNDOS = 200;

export interface DraftState {
  readonly text: string;
  readonly past: readonly string[];
  readonly future: readonly string[];
  /** Why the last text was not taken. */
  readonly refusal: string | null;
  readonly hasStorageError: boolean;
}

export interface Draft {
  readonly format: EditorFormat;
  readonly store: StoreApi<DraftState>;
  /** Reads what is stored. Nothing is written before this. */
  load(prefix: string | null): void;
  /** Edits with the same `gesture` in a row are undone as one. Returns whether the text was taken. */
  edit(text: string, gesture?: unknown): boolean;
  /** Shows a link's text. What is stored stays until that is edited. */
  openLinked(text: string, link: number): void;
  undo(): void;
  redo(): void;
}

function refusalOf(format: EditorFormat, text: string): string | null {
  try {
    format.pagesOf(text);
    return null;
  } catch (error) {
    if (error instanceof TextError) return error.problem.message;
    throw error;
  }
}

export function createDraft(format: EditorFormat): Draft {
  const store = createStore<DraftState>(() => ({
    text: format.sample,
    past: [],
    future: [],
    refusal: null,
    hasStorageError: false,
  }));
  const { getState: get, setState: set } = store;
  const name = `draft:${format.game}` as const;
  let prefix: string | null = null;
  let isUnreadable = false;
  let lastGesture: unknown;
  let origin: number | undefined;

  function save(): void {
    if (prefix === null || isUnreadable) return;
    const { text } = get();
    const isKept =
      text === format.sample
        ? removeDocument(prefix, name)
        : writeDocument(prefix, name, { text, link: origin });
    set({ hasStorageError: !isKept });
  }

  function change(text: string, gesture?: unknown): boolean {
    const { text: old, past } = get();
    const refusal = refusalOf(format, text);
    set({ refusal });
    if (refusal || text === old) return !refusal;
    const joins = gesture !== undefined && gesture === lastGesture;
    lastGesture = gesture;
    set({ text, past: joins ? past : [...past, old].slice(-MAX_UNDOS), future: [] });
    return true;
  }

  function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const state = get();
    const text = state[from].at(-1);
    if (text === undefined) return;
    lastGesture = undefined;
    set({
      text,
      refusal: null,
      [from]: state[from].slice(0, -1),
      [to]: [...state[to], state.text],
    });
    save();
  }

  return {
    format,
    store,
    load(storageKey) {
      if (prefix === storageKey) return;
      prefix = storageKey;
      const found = readDocument(prefix, name, DraftDocument);
      const stored =
        typeof found === 'object' && !refusalOf(format, found.text) ? found : undefined;
      isUnreadable = found !== 'absent' && !stored;
      origin = stored?.link;
      set({ text: stored?.text ?? get().text, hasStorageError: isUnreadable });
    },
    edit(text, gesture) {
      const isTaken = change(text, gesture);
      if (isTaken) save();
      return isTaken;
    },
    openLinked(text, link) {
      // After a reload the link is still in the address, and the draft is what has been made of it.
      if (link !== origin && change(text)) origin = link;
    },
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
  };
}
