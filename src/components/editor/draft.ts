/** One game's drawing: its text, with undo and redo, kept on the device. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { TextError, type Problem } from '../../game/core/text.js';
import { openDraftStorage, type DraftStorage } from './draftStorage.js';
import type { EditorFormat } from './format.js';

const MAX_UNDOS = 200;

interface Version {
  readonly text: string;
  /** The hash of the link that it began as, if it did. */
  readonly link?: number;
  /** The same in all the versions of one drawing. */
  readonly drawing: number;
}

export interface DraftState extends Version {
  readonly past: readonly Version[];
  readonly future: readonly Version[];
  /** The level of the link that the editor was given. */
  readonly linked?: { readonly text: string; readonly link: number };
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
  /** The same from the text field, where a paste or a deletion may replace the whole drawing. */
  type(text: string, gesture?: unknown): void;
  /** Takes back the latest edits, if they were this gesture's, and leaves nothing to redo them by. */
  cancel(gesture: unknown): void;
  /** Takes a file's text in the drawing's place. */
  open(text: string): void;
  /** Shows a link's text, unless the visitor has left it before. What is stored stays until it is edited. */
  openLinked(text: string, link: number): void;
  /** Shows the link's text in any case. */
  showLinked(): void;
  /** The visitor's work: whether the drawing on show is any, and how many earlier ones are kept. */
  work(): { hasCurrent: boolean; earlier: number };
  /** Whether there is work that is neither stored nor in a file. */
  hasUnsavedWork(): boolean;
  /** The drawing on show has been saved as a file. */
  markExported(): void;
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

/** Whether one change took away most of a text. */
function replacesMost(old: string, next: string): boolean {
  const shorter = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === next[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === next.at(-1 - end)) end++;
  return old.length - start - end > Math.max(1, old.length / 2);
}

/** Drops the oldest steps, but never the last version of a drawing. */
const trimmed = (past: readonly Version[]): Version[] =>
  past.filter(
    ({ drawing }, at) => at >= past.length - MAX_UNDOS || drawing !== past[at + 1]?.drawing,
  );

const version = ({ text, link, drawing }: Version): Version => ({ text, link, drawing });

export function createDraft(format: EditorFormat): Draft {
  let drawings = 0;
  const newDrawing = (text: string, link?: number): Version => ({
    text,
    link,
    drawing: drawings++,
  });
  const store = createStore<DraftState>(() => ({
    ...newDrawing(format.sample),
    past: [],
    future: [],
    refusal: null,
    hasStorageError: false,
    savedAt: 0,
  }));
  const { getState: get, setState: set } = store;
  let prefix: string | null = null;
  let storage: DraftStorage | undefined;
  let lastGesture: unknown;
  let beforeGesture = get();
  /** Drawings that another took the place of. They are stored, so that Undo reaches them after a reload too. */
  let displaced: readonly string[] = [];
  let dismissedLink: number | undefined;
  /** Texts that the visitor can get again: the sample, and those of links. */
  const originals = new Set([format.sample]);
  const exported = new Set<string>();

  const canShow = (text: string): boolean => !refusalOf(format, text);
  const isBlank = (text: string): boolean => text === format.sample || !text.trim();
  const isWork = (text: string): boolean => !isBlank(text) && !originals.has(text);

  function displace(text: string): void {
    if (isWork(text) || text === storage?.loaded?.text) displaced = [...displaced, text];
  }

  function mergeDisplaced(): void {
    const all = new Set(storage?.merge(displaced) ?? displaced);
    displaced = [...all].filter((other) => other !== get().text && !isBlank(other));
  }

  function save(): void {
    mergeDisplaced();
    if (!storage) return;
    const { text, link } = get();
    const isEmpty = text === format.sample && displaced.length === 0;
    const draft = { text, link, dismissedLink, displaced: [...displaced], at: Date.now() };
    set({ hasStorageError: !storage.write(isEmpty ? null : draft) });
  }

  function change(next: Version, gesture?: unknown): boolean {
    const old = get();
    const refusal = refusalOf(format, next.text);
    set({ refusal });
    if (refusal || next.text === old.text) return !refusal;
    const isSameDrawing = next.drawing === old.drawing;
    const joins = isSameDrawing && gesture !== undefined && gesture === lastGesture;
    lastGesture = gesture;
    if (!joins) beforeGesture = old;
    if (!isSameDrawing) displace(old.text);
    const past = joins ? old.past : trimmed([...old.past, version(old)]);
    set({ ...version(next), past, future: [] });
    return true;
  }

  /** A change by the visitor's own hand. */
  function commit(next: Version, gesture?: unknown): boolean {
    if (!change(next, gesture)) return false;
    const { linked, link } = get();
    if (linked) dismissedLink = linked.link === link ? undefined : linked.link;
    save();
    return true;
  }

  const edit: Draft['edit'] = (text, gesture) => commit({ ...version(get()), text }, gesture);

  function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const state = get();
    const next = state[from].at(-1);
    if (!next) return;
    lastGesture = undefined;
    // Of a drawing that is left, its latest version is kept.
    if (next.drawing !== state.drawing)
      displace((state.future.find(({ drawing }) => drawing === state.drawing) ?? state).text);
    set({
      ...version(next),
      refusal: null,
      [from]: state[from].slice(0, -1),
      [to]: [...state[to], version(state)],
    });
    save();
  }

  function showLinked(): void {
    const { linked, text } = get();
    if (!linked) return;
    if (linked.text === text) set({ link: linked.link });
    change(newDrawing(linked.text, linked.link));
  }

  return {
    format,
    store,
    edit,
    showLinked,
    load(storageKey) {
      if (prefix === storageKey) return;
      prefix = storageKey;
      storage = prefix === null ? undefined : openDraftStorage(prefix, format.game, canShow);
      set({ hasStorageError: !!storage?.isUnreadable });
      const stored = storage?.loaded;
      if (!stored) return;
      ({ dismissedLink } = stored);
      displaced = stored.displaced ?? [];
      const past = displaced.filter(canShow).map((text) => newDrawing(text));
      set({ ...newDrawing(stored.text, stored.link), past, future: [], savedAt: stored.at ?? 0 });
    },
    type(text, gesture) {
      if (replacesMost(get().text, text)) commit(newDrawing(text), gesture);
      else edit(text, gesture);
    },
    cancel(gesture) {
      if (gesture !== lastGesture) return;
      lastGesture = undefined;
      const { past, future } = beforeGesture;
      set({ ...version(beforeGesture), past, future });
      save();
    },
    open: (text) => void commit(newDrawing(text)),
    openLinked(text, link) {
      const { text: shown, link: origin, drawing, past, linked } = get();
      if (linked?.link === link && link === origin) return;
      // A link to the visitor's own drawing does not make that any less their work.
      if (text !== shown && !displaced.includes(text)) originals.add(text);
      set({ linked: { text, link } });
      // After a reload the link is still in the address, and the draft is what the visitor did next.
      if (link === origin) {
        if (text !== shown) set({ past: [...past, { text, link, drawing }] });
      } else if (link !== dismissedLink) showLinked();
    },
    work() {
      mergeDisplaced();
      return { hasCurrent: isWork(get().text), earlier: displaced.length };
    },
    hasUnsavedWork: () =>
      (!storage || get().hasStorageError) &&
      [get().text, ...displaced].some((text) => isWork(text) && !exported.has(text)),
    markExported: () => void exported.add(get().text),
    startOver() {
      // What another tab has stored since the question was asked was not named in it, and stays.
      change(newDrawing(format.sample));
      displaced = [];
      save();
    },
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
  };
}
