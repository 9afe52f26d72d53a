import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Problem } from '../../game/core/text.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { replacesMost, type Draft } from './draft.js';

/** A pause in typing of this long starts a new undo step. */
const REST_MS = 1000;

interface SourceFieldProps {
  draft: Draft;
  /** The caret goes to each new one. */
  place: Problem | undefined;
  /** Takes a text that was pasted over the drawing. */
  onPaste(text: string): void;
}

/** React cannot control the field, since its events do not bubble: see `containFieldEvents`. */
function showText(field: HTMLTextAreaElement | null, text: string): void {
  if (field && field.value !== text) field.value = text;
}

function moveCaret(field: HTMLTextAreaElement, { line = 1, column = 1 }: Problem): void {
  const lines = field.value.split('\n');
  const at = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  field.focus();
  field.setSelectionRange(at, at + 1);
  field.scrollTop = (field.scrollHeight * (line - 1)) / lines.length - field.clientHeight / 2;
}

/** The text, with its lines' numbers beside it. */
export function SourceField({ draft, place, onPaste }: SourceFieldProps): ReactNode {
  const text = useStore(draft.store, (state) => state.text);
  const source = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLDivElement>(null);
  const typing = useRef({ at: -Infinity });
  const count = text.split(/\r\n?|\n/).length;
  const numbers = useMemo(
    () => Array.from({ length: count }, (_, index) => index + 1).join('\n'),
    [count],
  );
  const t = useTranslate();

  useEffect(() => showText(source.current, text), [text]);
  useEffect(() => place && moveCaret(source.current as HTMLTextAreaElement, place), [place]);

  function onType(typed: string, at: number): void {
    const old = draft.store.getState().text;
    // Chromium may report one insertion once for each of its lines.
    if (typed === old) return;
    const isOneKey = Math.abs(typed.length - old.length) === 1;
    if (at - typing.current.at > REST_MS) typing.current = { at };
    typing.current.at = at;
    if (typed.trim().length > 1 && (old.trim() ? replacesMost(old, typed) : !isOneKey))
      onPaste(typed);
    else draft.type(typed, isOneKey ? typing.current : undefined);
    // Restore the field if the draft did not take the text.
    showText(source.current, draft.store.getState().text);
  }

  return (
    <div className="akp-numbered">
      <div ref={gutter} aria-hidden>
        {numbers}
      </div>
      <textarea
        className="akp-input akp-source"
        aria-label={t('editor.text')}
        form="akp-none"
        wrap="off"
        spellCheck="false"
        autoCapitalize="off"
        autoCorrect="off"
        ref={source}
        defaultValue={draft.format.sample}
        onInputCapture={({ currentTarget, timeStamp }) => onType(currentTarget.value, timeStamp)}
        onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
      />
    </div>
  );
}
