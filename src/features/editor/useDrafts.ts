import { useEffect, useState } from 'react';
import { hashOf } from '../../game/core/random.js';
import { Draft } from './draft.js';
import { FORMATS, type Level } from './format.js';
import { hasLevel, readLink } from './link.js';

export interface Drafts {
  readonly drafts: readonly Draft[];
  /** The one being edited. */
  readonly draft: Draft;
  /** The id of the game that the prop, or else the visitor, chose. */
  readonly wanted: string;
  /** The link could not be read, and nothing has been edited since. */
  readonly isLinkBad: boolean;
  choose(game: string): void;
  of(game: string): Draft;
}

/** What outlasts an editor's box, for an owner that takes the box away and brings it back. */
export interface EditorMemory {
  readonly drafts: readonly Draft[];
  chosen?: string;
  pageIndex?: number;
}

export const createEditorMemory = (): EditorMemory => ({
  drafts: FORMATS.map((format) => new Draft(format)),
});

/** A draft for each game, loaded from storage and from `link`. The linked or newest one is chosen. */
export function useDrafts(
  memory: EditorMemory,
  game: string | undefined,
  storageKey: string | null,
  link: string | undefined,
  copy?: Level,
): Drafts {
  const { drafts } = memory;
  const [picked, choose] = useState(memory.chosen);
  const chosen = picked ?? 'maze-chase';
  const [isLinkBad, setLinkBad] = useState(false);
  const wanted = String(game ?? chosen)
    .trim()
    .toLowerCase();
  const of = (id: string): Draft =>
    drafts.find(({ format }) => format.game === id) ?? (drafts[0] as Draft);
  const draft = of(wanted);

  useEffect(() => {
    drafts.forEach((each) => each.load(storageKey));
    const savedAt = ({ store }: Draft): number => store.getState().savedAt;
    const newest = drafts.reduce((best, each) => (savedAt(each) > savedAt(best) ? each : best));
    if (savedAt(newest) > 0) choose((old) => old ?? newest.format.game);
  }, [drafts, storageKey]);

  useEffect(() => void Object.assign(memory, { chosen: picked }), [memory, picked]);

  useEffect(() => {
    const linked = hasLevel(link) ? readLink(link) : undefined;
    const target = drafts.find(({ format }) => format.game === linked?.game);
    setLinkBad(hasLevel(link) && !target);
    if (!linked || !target) return;
    target.openLinked(linked.text, hashOf(linked.text));
    choose(linked.game);
  }, [drafts, link]);

  useEffect(() => {
    if (!copy) return;
    drafts.find(({ format }) => format.game === copy.game)?.open(copy.text, copy.name);
    choose(copy.game);
  }, [drafts, copy]);

  useEffect(
    () => draft.store.subscribe(({ text }, before) => text !== before.text && setLinkBad(false)),
    [draft],
  );

  return { drafts, draft, wanted, isLinkBad, choose, of };
}
