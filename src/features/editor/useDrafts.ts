import { useEffect, useState } from 'react';
import { hashOf } from '../../game/core/random.js';
import { Draft } from './draft.js';
import { FORMATS } from './format.js';
import { hasLevel, readLink } from './link.js';

interface Drafts {
  readonly drafts: readonly Draft[];
  /** The one being edited. */
  readonly draft: Draft;
  /** The id of the game that the prop, or else the visitor, chose. */
  readonly wanted: string;
  /** The link could not be read, and nothing has been edited since. */
  readonly isLinkBad: boolean;
  choose(game: string): void;
}

/** A draft for each game, loaded from storage and from `link`. The linked or newest one is chosen. */
export function useDrafts(
  game: string | undefined,
  storageKey: string | null,
  link: string | undefined,
): Drafts {
  const [drafts] = useState(() => FORMATS.map((format) => new Draft(format)));
  const [chosen, choose] = useState('maze-chase');
  const [isLinkBad, setLinkBad] = useState(false);
  const wanted = String(game ?? chosen)
    .trim()
    .toLowerCase();
  const draft = drafts.find(({ format }) => format.game === wanted) ?? (drafts[0] as Draft);

  useEffect(() => {
    drafts.forEach((each) => each.load(storageKey));
    const savedAt = ({ store }: Draft): number => store.getState().savedAt;
    const newest = drafts.reduce((best, each) => (savedAt(each) > savedAt(best) ? each : best));
    if (savedAt(newest) > 0) choose(newest.format.game);
  }, [drafts, storageKey]);

  useEffect(() => {
    const linked = hasLevel(link) ? readLink(link) : undefined;
    const target = drafts.find(({ format }) => format.game === linked?.game);
    setLinkBad(hasLevel(link) && !target);
    if (!linked || !target) return;
    target.openLinked(linked.text, hashOf(linked.text));
    choose(linked.game);
  }, [drafts, link]);

  useEffect(
    () => draft.store.subscribe(({ text }, before) => text !== before.text && setLinkBad(false)),
    [draft],
  );

  return { drafts, draft, wanted, isLinkBad, choose };
}
