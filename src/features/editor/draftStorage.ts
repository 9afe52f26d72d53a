/** One game's drawings in storage, where another tab may also write. */
import * as v from 'valibot';
import { readDocument, removeDocument, writeDocument } from '../../store/storage/documents.js';

const Document = v.object({
  text: v.string(),
  /** The hash of the link that it began as, if it did. */
  link: v.optional(v.number()),
  /** Drawings that a link, a file or another tab took the place of, oldest first. */
  displaced: v.optional(v.array(v.string())),
  name: v.optional(v.string()),
  /** Those of the displaced drawings, in their order. */
  names: v.optional(v.array(v.string())),
  at: v.optional(v.number()),
  /** The hash of the last link that the visitor left to edit another drawing. */
  dismissedLink: v.optional(v.number()),
});

export type StoredDraft = v.InferOutput<typeof Document>;

export interface DraftStorage {
  /** What was stored at the start, unless that cannot be shown. */
  readonly loaded: StoredDraft | undefined;
  /** If true, nothing is ever written, so that the stored document survives. */
  readonly isUnreadable: boolean;
  /** Updates the displaced drawings with what other tabs have stored or erased since the last write. */
  merge(displaced: readonly string[]): readonly string[];
  /** As it was last read or written. */
  nameOf(text: string): string | undefined;
  /** Null removes the document. Returns whether it worked. */
  write(draft: StoredDraft | null): boolean;
}

const textsOf = (draft?: StoredDraft): string[] =>
  draft ? [...(draft.displaced ?? []), draft.text] : [];

export function openDraftStorage(
  prefix: string,
  game: string,
  canShow: (text: string) => boolean,
): DraftStorage {
  const name = `draft:${game}` as const;
  const read = (): ReturnType<typeof readDocument<StoredDraft>> =>
    readDocument(prefix, name, Document);
  const first = read();
  const loaded = typeof first === 'object' && canShow(first.text) ? first : undefined;
  const isUnreadable = first !== 'absent' && !loaded;
  let known = loaded;

  return {
    loaded,
    isUnreadable,
    nameOf: (text) =>
      (known?.text === text ? known.name : known?.names?.[known.displaced?.indexOf(text) ?? -1]) ||
      undefined,
    merge(displaced) {
      const [found, before] = [read(), textsOf(known)];
      if (found === 'absent') return displaced.filter((text) => !known?.displaced?.includes(text));
      if (found === 'unreadable') return displaced;
      known = found;
      return [...displaced, ...textsOf(found).filter((text) => !before.includes(text))];
    },
    write(draft) {
      if (isUnreadable || read() === 'unreadable') return false;
      const isKept = draft ? writeDocument(prefix, name, draft) : removeDocument(prefix, name);
      if (isKept) known = draft ?? undefined;
      return isKept;
    },
  };
}
