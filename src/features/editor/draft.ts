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
  readonly name?: string;
  /** The same in all the versions of one drawing. */
  readonly drawing: number;
}

export interface DraftState extends Version {
  readonly past: readonly Version[];
  readonly future: readonly Version[];
  /** The level of the link that the editor was given. */
  readonly linked?: { readonly text: string; readonly link: number };
  /** When the loaded draft was stored, or 0 if none was loaded. */
  readonly savedAt: number;
  /** Why the last text was refused. */
  readonly refusal: Problem | null;
  readonly hasStorageError: boolean;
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
export function replacesMost(old: string, next: string): boolean {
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

const version = ({ text, link, name, drawing }: Version): Version => ({
  text,
  link,
  name,
  drawing,
});

export class Draft {
  readonly format: EditorFormat;
  readonly store: StoreApi<DraftState>;
  #drawings = 0;
  #prefix: string | null = null;
  #storage: DraftStorage | undefined;
  #lastGesture: unknown;
  #beforeGesture: DraftState;
  /** Drawings that another one replaced. They are stored, so that Undo reaches them after a reload too. */
  #displaced: readonly string[] = [];
  /** Their names, by their texts. */
  readonly #names = new Map<string, string | undefined>();
  #dismissedLink: number | undefined;
  /** Texts that the visitor can get again: the sample, and those of links. */
  readonly #originals: Set<string>;
  readonly #exported = new Set<string>();

  constructor(format: EditorFormat) {
    this.format = format;
    this.store = createStore<DraftState>(() => ({
      ...this.#newDrawing(format.sample),
      past: [],
      future: [],
      refusal: null,
      hasStorageError: false,
      savedAt: 0,
    }));
    this.#beforeGesture = this.#state;
    this.#originals = new Set([format.sample]);
  }

  /** Reads what is stored. Nothing is written before this. */
  load(prefix: string | null): void {
    if (this.#prefix === prefix) return;
    const canShow = (text: string): boolean => !refusalOf(this.format, text);
    this.#prefix = prefix;
    this.#storage =
      prefix === null ? undefined : openDraftStorage(prefix, this.format.game, canShow);
    this.store.setState({ hasStorageError: !!this.#storage?.isUnreadable });
    const stored = this.#storage?.loaded;
    if (!stored) return;
    this.#dismissedLink = stored.dismissedLink;
    this.#displaced = stored.displaced ?? [];
    const past = this.#displaced.filter(canShow).map((text) => this.#newDrawing(text));
    const current = this.#newDrawing(stored.text, stored.link);
    this.store.setState({ ...current, past, future: [], savedAt: stored.at ?? 0 });
  }

  /** Consecutive edits with the same `gesture` are undone as one. Returns whether the text was accepted. */
  edit(text: string, gesture?: unknown): boolean {
    return this.#commit({ ...version(this.#state), text }, gesture);
  }

  /** An edit from the text field, where a paste or a deletion may replace the whole drawing. */
  type(text: string, gesture?: unknown): void {
    if (replacesMost(this.#state.text, text)) this.#commit(this.#newDrawing(text), gesture);
    else this.edit(text, gesture);
  }

  /** Reverts the latest edits if this gesture made them. They cannot be redone. */
  readonly cancel = (gesture: unknown): void => {
    if (gesture !== this.#lastGesture) return;
    this.#lastGesture = undefined;
    const { past, future } = this.#beforeGesture;
    this.store.setState({ ...version(this.#beforeGesture), past, future });
    this.#save();
  };

  readonly undo = (): void => this.#travel('past', 'future');
  readonly redo = (): void => this.#travel('future', 'past');

  /** Shows another drawing, and keeps this one. */
  open(text: string, name = this.#nameOf(text)): void {
    if (text !== this.#state.text) this.#originals.delete(this.#state.text);
    this.#commit({ ...this.#newDrawing(text), name });
  }

  /** Says why a text was not opened. */
  refuse(refusal: Problem): void {
    this.store.setState({ refusal });
  }

  /** Shows the site's own text, in place of whatever is there. */
  follow(text: string): void {
    const refusal = refusalOf(this.format, text);
    this.store.setState(refusal ? { refusal } : { text });
  }

  /** The one on show, and then the others, the latest first. */
  drawings(): { text: string; name?: string }[] {
    this.#mergeDisplaced();
    const { text, name } = this.#state;
    return [
      { text, name },
      ...this.#displaced.map((each) => ({ text: each, name: this.#nameOf(each) })).reverse(),
    ];
  }

  rename(text: string, name: string): void {
    this.#names.set(text, name);
    const { drawing, past, future } = this.#state;
    const named = (each: Version): Version => (each.drawing === drawing ? { ...each, name } : each);
    if (text === this.#state.text) {
      this.#originals.delete(text);
      this.store.setState({ name, past: past.map(named), future: future.map(named) });
    }
    this.#save();
  }

  /** Drawings are told apart by their texts, so a copy gets a blank line more. */
  copy(text: string, name: string): void {
    const taken = this.drawings().map((drawing) => drawing.text);
    let copy = `${text}\n`;
    while (taken.includes(copy)) copy += '\n';
    this.open(copy, name);
  }

  remove(text: string): void {
    const next = this.#displaced.at(-1) ?? this.format.sample;
    if (text === this.#state.text) this.#change(this.#newDrawing(next));
    this.#displaced = this.#displaced.filter((each) => each !== text);
    this.store.setState(({ past }) => ({ past: past.filter((each) => each.text !== text) }));
    this.#save();
  }

  /** Shows a link's text, unless the visitor has dismissed that link. Storage is untouched until an edit. */
  openLinked(text: string, link: number): void {
    const { text: shown, link: origin, drawing, past, linked } = this.#state;
    if (linked?.link === link && link === origin) return;
    // A link to the visitor's own drawing does not make that any less their work.
    if (text !== shown && !this.#displaced.includes(text)) this.#originals.add(text);
    this.store.setState({ linked: { text, link } });
    // After a reload the link is still in the address, and the draft is what the visitor did next.
    if (link === origin) {
      if (text !== shown) this.store.setState({ past: [...past, { text, link, drawing }] });
    } else if (link !== this.#dismissedLink) this.showLinked();
  }

  /** Shows the link's text, even if it was dismissed. */
  readonly showLinked = (): void => {
    const { linked, text } = this.#state;
    if (!linked) return;
    if (linked.text === text) this.store.setState({ link: linked.link });
    this.#change(this.#newDrawing(linked.text, linked.link));
  };

  /** Whether the current drawing is the visitor's own work, and how many earlier ones are kept. */
  work(): { hasCurrent: boolean; earlier: number } {
    this.#mergeDisplaced();
    return { hasCurrent: this.#isWork(this.#state.text), earlier: this.#displaced.length };
  }

  /** Whether there is work that is neither stored nor in a file. */
  hasUnsavedWork(): boolean {
    const { text, hasStorageError } = this.#state;
    if (this.#storage && !hasStorageError) return false;
    return [text, ...this.#displaced].some(
      (each) => this.#isWork(each) && !this.#exported.has(each),
    );
  }

  /** Records that the current drawing has been saved as a file. */
  markExported(): void {
    this.#exported.add(this.#state.text);
  }

  /** Goes back to the sample, and leaves nothing stored. */
  readonly startOver = (): void => {
    // Drawings that another tab stored after the confirmation opened were not listed in it, so they stay.
    this.#change(this.#newDrawing(this.format.sample));
    this.#displaced = [];
    this.#save();
  };

  get #state(): DraftState {
    return this.store.getState();
  }

  #newDrawing(text: string, link?: number): Version {
    return { text, link, name: this.#nameOf(text), drawing: this.#drawings++ };
  }

  #nameOf(text: string): string | undefined {
    return this.#names.get(text) ?? this.#storage?.nameOf(text);
  }

  #isBlank(text: string): boolean {
    return text === this.format.sample || !text.trim();
  }

  #isWork(text: string): boolean {
    return !this.#isBlank(text) && !this.#originals.has(text);
  }

  #displace({ text, name }: Version): void {
    if (!this.#isBlank(text)) this.#names.set(text, name);
    if (this.#isWork(text) || text === this.#storage?.loaded?.text)
      this.#displaced = [...this.#displaced, text];
  }

  #mergeDisplaced(): void {
    const all = new Set(this.#storage?.merge(this.#displaced) ?? this.#displaced);
    this.#displaced = [...all].filter((text) => text !== this.#state.text && !this.#isBlank(text));
  }

  #save(): void {
    this.#mergeDisplaced();
    if (!this.#storage) return;
    const { text, link, name } = this.#state;
    const displaced = [...this.#displaced];
    const isEmpty = text === this.format.sample && displaced.length === 0;
    const names = displaced.map((each) => this.#nameOf(each) ?? '');
    const draft = {
      text,
      link,
      name,
      dismissedLink: this.#dismissedLink,
      displaced,
      names,
      at: Date.now(),
    };
    this.store.setState({ hasStorageError: !this.#storage.write(isEmpty ? null : draft) });
  }

  /** Shows a version and adds it to the history, without saving. */
  #change(next: Version, gesture?: unknown): boolean {
    const old = this.#state;
    const refusal = refusalOf(this.format, next.text);
    this.store.setState({ refusal });
    if (refusal || next.text === old.text) return !refusal;
    const isSameDrawing = next.drawing === old.drawing;
    const joins = isSameDrawing && gesture !== undefined && gesture === this.#lastGesture;
    this.#lastGesture = gesture;
    if (!joins) this.#beforeGesture = old;
    if (!isSameDrawing) this.#displace(old);
    const past = joins ? old.past : trimmed([...old.past, version(old)]);
    this.store.setState({ ...version(next), past, future: [] });
    return true;
  }

  /** A change that the visitor made, which is saved. */
  #commit(next: Version, gesture?: unknown): boolean {
    if (!this.#change(next, gesture)) return false;
    const { linked, link } = this.#state;
    if (linked) this.#dismissedLink = linked.link === link ? undefined : linked.link;
    this.#save();
    return true;
  }

  #travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const state = this.#state;
    const next = state[from].at(-1);
    if (!next) return;
    this.#lastGesture = undefined;
    // On leaving a drawing, keep its latest version.
    if (next.drawing !== state.drawing)
      this.#displace(state.future.find(({ drawing }) => drawing === state.drawing) ?? state);
    this.store.setState({
      ...version(next),
      refusal: null,
      [from]: state[from].slice(0, -1),
      [to]: [...state[to], version(state)],
    });
    this.#save();
  }
}
