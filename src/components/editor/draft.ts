/** One game's drawing: its text, with undo and redo, kept on the device. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { TextError, type Problem } from '../../game/core/text.js';
import { readDocument, removeDocument, writeDocument } from '../../store/profile/documents.js';
import { DraftDocument } from '../../store/profile/format.js';
import type { EditorFormat } from './format.js';

const MAX_UNDOS = 200;
const MAX_DISPLACED = 5;

interface Version {
  readonly text: string;
  /** The hash of the link that it began as, if it did. */
  readonly link?: number;
}

export interface DraftState extends Version {
  readonly past: readonly Version[];
  readonly future: readonly Version[];
  /** When what was loaded had been stored, or 0. */
  readonly savedAt: number;
  /** Why the last text was not taken. */
  readonly refusal: Problem | null;
  readonly hasStorageError: boolean;
}

export interface Draft {
  readonly format: EditorFormat;
  readonly store: StoreApi<DraftState>;
  /** Reads what is stored. Nothing is written before this. */
  load(prefix: string | null): void;
  /** Edits with the same `gesture` in a row are undone as one. Returns whether the text was taken. */
  edit(text: string, gesture?: unknown): boolean;
  /** Takes a file's text in the drawing's place. */
  open(text: string): void;
  /** Shows a link's text. What is stored stays until that is edited. */
  openLinked(text: string, link: number): void;
  /** Goes back to the sample, and leaves nothing stored. */
  startOver(): void;
  undo(): void;
  redo(): void;
}

function refusalOf(format: EditorFormat, text: string): Problem | null {
  try {
    format.pagesOf(text);
    return null;
  } catch (error) {
    if (error instanceof TextError) return error.problem;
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
    savedAt: 0,
  }));
  const { getState: get, setState: set } = store;
  const name = `draft:${format.game}` as const;
  let prefix: string | null = null;
  let isUnreadable = false;
  let lastGesture: unknown;
  /** What storage held when this tab last read or wrote it. */
  let storedText: string | undefined;
  /** Stored with the draft, so that Undo reaches them after a reload too. */
  let displaced: readonly string[] = [];

  const version = ({ text, link }: Version): Version => ({ text, link });

  function displace(...texts: string[]): void {
    displaced = [...new Set([...displaced, ...texts])]
      .filter((text) => text !== format.sample && !refusalOf(format, text))
      .slice(-MAX_DISPLACED);
  }

  function save(): void {
    if (prefix === null || isUnreadable) return;
    const { text, link } = get();
    const found = readDocument(prefix, name, DraftDocument);
    if (typeof found === 'object' && found.text !== storedText)
      displace(...(found.displaced ?? []), found.text);
    displaced = displaced.filter((other) => other !== text);
    const isKept =
      text === format.sample && displaced.length === 0
        ? removeDocument(prefix, name)
        : writeDocument(prefix, name, { text, link, displaced, at: Date.now() });
    if (isKept) storedText = text;
    set({ hasStorageError: !isKept });
  }

  function change(next: Version, gesture?: unknown): boolean {
    const old = get();
    const refusal = refusalOf(format, next.text);
    set({ refusal });
    if (refusal || next.text === old.text) return !refusal;
    const joins = gesture !== undefined && gesture === lastGesture;
    lastGesture = gesture;
    const past = joins ? old.past : [...old.past, version(old)].slice(-MAX_UNDOS);
    set({ ...version(next), past, future: [] });
    return true;
  }

  function replace(next: Version): boolean {
    const { text } = get();
    const isTaken = change(next);
    if (isTaken) displace(text);
    return isTaken;
  }

  function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const state = get();
    const next = state[from].at(-1);
    if (!next) return;
    lastGesture = undefined;
    set({
      ...version(next),
      refusal: null,
      [from]: state[from].slice(0, -1),
      [to]: [...state[to], version(state)],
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
      set({ hasStorageError: isUnreadable });
      if (!stored) return;
      storedText = stored.text;
      displace(...(stored.displaced ?? []));
      const past = displaced.map((text) => ({ text }));
      set({ ...version(stored), past, future: [], savedAt: stored.at ?? 0 });
    },
    edit(text, gesture) {
      const isTaken = change({ text, link: get().link }, gesture);
      if (isTaken) save();
      return isTaken;
    },
    open(text) {
      if (replace({ text })) save();
    },
    openLinked(text, link) {
      const { text: shown, link: origin, past } = get();
      if (link !== origin) replace({ text, link });
      // After a reload the link is still in the address, and the draft is what has been made of it.
      else if (text !== shown) set({ past: [...past, { text, link }] });
    },
    startOver() {
      displaced = [];
      change({ text: format.sample });
      save();
    },
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
  };
}
