import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { windowOf } from '../../devices/page.js';
import { copyText, download, MAX_LINK_LENGTH } from '../../devices/sharing.js';
import { useEmbed, useEmbedState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../ui/Button.js';
import type { Draft } from './draft.js';
import { linkToLevel } from './link.js';
import { htmlSnippet, reactSnippet } from './snippets.js';

/** No more of a file is read than it takes to be refused, in any alphabet. */
const MAX_FILE_BYTES = 1_000_000;
/** Typing is undone in runs. A rest of this long ends one. */
const REST_MS = 1000;

/** React cannot control the field, since its events do not bubble: see `containFieldEvents`. */
function showText(field: HTMLTextAreaElement | null, text: string): void {
  if (field && field.value !== text) field.value = text;
}

/** The level as text, and the ways to take it in and send it out. */
export function TextPanel({ draft }: { draft: Draft }): ReactNode {
  const { root, warn, confirm } = useEmbed();
  const { format } = draft;
  const text = useStore(draft.store, (state) => state.text);
  const shareUrl = useEmbedState((state) => state.config.shareUrl);
  const [outcome, setOutcome] = useState<{ of: string; message: string; copy?: string }>();
  const chooser = useRef<HTMLInputElement>(null);
  const source = useRef<HTMLTextAreaElement>(null);
  const typing = useRef({ at: -Infinity });
  const t = useTranslate();
  const view = (): Window => windowOf(root.current as Element);

  useEffect(() => showText(source.current, text), [text]);

  async function copy(wanted: string): Promise<void> {
    const isCopied = await copyText(view(), wanted);
    setOutcome({
      of: text,
      ...(isCopied ? { message: 'copied' } : { message: 'copyByHand', copy: wanted }),
    });
  }

  function copyLink(): void {
    const link = linkToLevel(new URL(shareUrl, view().document.baseURI).href, format.game, text);
    if (link.length <= MAX_LINK_LENGTH) void copy(link);
    else setOutcome({ of: text, message: 'editor.tooLongForLink' });
  }

  function openFile(field: HTMLInputElement): void {
    field.files?.[0]?.slice(0, MAX_FILE_BYTES).text().then(draft.open, warn);
    // Or the same file could not be opened twice.
    field.value = '';
  }

  function onType(typed: string, at: number): void {
    // Chromium may report one insertion once for each of its lines.
    if (typed === draft.store.getState().text) return;
    const isOneKey = Math.abs(typed.length - text.length) === 1;
    if (at - typing.current.at > REST_MS) typing.current = { at };
    typing.current.at = at;
    draft.type(typed, isOneKey ? typing.current : undefined);
    // It may have been refused.
    showText(source.current, draft.store.getState().text);
  }

  function saveFile(): void {
    download(view(), `${format.prop}.txt`, text);
    draft.markExported();
  }

  function startOver(): void {
    const { hasCurrent, earlier } = draft.work();
    confirm({
      text: t('editor.startOverQuestion'),
      losses: [
        ...(hasCurrent ? [t('editor.loss.current')] : []),
        ...(earlier > 0 ? [t('editor.loss.earlier', { count: earlier })] : []),
      ],
      answers: { 'editor.startOver': draft.startOver },
    });
  }

  const shown = outcome?.of === text ? outcome : undefined;
  return (
    <div className="akp-section">
      <div className="akp-tools akp-minor">
        {shareUrl && <Button onClick={copyLink}>{t('copyLink')}</Button>}
        <Button onClick={() => copy(reactSnippet(format, text))}>{t('editor.copyReact')}</Button>
        <Button onClick={() => copy(htmlSnippet(format, text))}>{t('editor.copyHtml')}</Button>
        <Button onClick={saveFile}>{t('saveFile')}</Button>
        <Button onClick={() => chooser.current?.click()}>{t('editor.open')}</Button>
        <Button onClick={startOver}>{t('editor.startOver')}</Button>
        <input
          ref={chooser}
          type="file"
          form="akp-none"
          hidden
          onInputCapture={({ currentTarget }) => openFile(currentTarget)}
        />
      </div>
      <div role="status" data-akp-color="accent">
        {shown && t(shown.message)}
      </div>
      {shown?.copy && (
        <textarea
          className="akp-input"
          form="akp-none"
          readOnly
          value={shown.copy}
          aria-label={t(shown.message)}
        />
      )}
      <textarea
        className="akp-input akp-source"
        aria-label={t('editor.text')}
        form="akp-none"
        wrap="off"
        spellCheck="false"
        autoCapitalize="off"
        autoCorrect="off"
        ref={source}
        defaultValue={format.sample}
        onInputCapture={({ currentTarget, timeStamp }) => onType(currentTarget.value, timeStamp)}
      />
    </div>
  );
}
