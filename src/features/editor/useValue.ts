import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { Problem } from '../../game/core/text.js';
import type { Draft } from './draft.js';

export interface EditorChange {
  game: string;
  text: string;
  /** Empty if it can be played as it is. One whose `severity` is `warning` plays too. */
  problems: Problem[];
}

/** Tells the site of each new text, and keeps the draft at the site's `value` if it gives one. */
export function useValue(
  draft: Draft,
  value: string | undefined,
  onChange?: (detail: EditorChange) => void,
): void {
  const text = useStore(draft.store, (state) => state.text);
  const latest = useRef({ value, onChange });
  const reported = useRef(new Map<Draft, string>());
  useEffect(() => void (latest.current = { value, onChange }));

  useEffect(() => {
    const { format, store } = draft;
    function report(): void {
      const { text } = store.getState();
      const isKnown =
        text === (reported.current.get(draft) ?? format.sample) || text === latest.current.value;
      reported.current.set(draft, text);
      if (!isKnown)
        latest.current.onChange?.({ game: format.game, text, problems: format.check(text) });
    }
    // A stored drawing or a link's may be on show already.
    report();
    return store.subscribe(report);
  }, [draft]);

  useEffect(() => {
    if (value !== undefined && value !== text) draft.follow(value);
  }, [draft, value, text]);
}
