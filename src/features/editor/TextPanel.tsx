import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { windowOf } from '../../devices/page.js';
import { copyText, download, MAX_LINK_LENGTH } from '../../devices/sharing.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../../components/ui/Button.js';
import type { Draft } from './draft.js';
import { linkToLevel } from './link.js';
import { htmlSnippet, reactSnippet } from './snippets.js';

/** Files are cut to this size. It is still over the text limit in any alphabet, so they are refused. */
const MAX_FILE_BYTES = 1_000_000;
/** A pause in typing of this long starts a new undo step. */
const REST_MS = 1000;

/** React cannot control the field, since its events do not bubble: see `containFieldEvents`. */
function showText(field: HTMLTextAreaElement | null, text: string): void {
  if (field && field.value !== text) field.value = text;
}

function SourceField({ draft, text }: { draft: Draft; text: string }): ReactNode {
  const source = useRef<HTMLTextAreaElement>(null);
  const typing = useRef({ at: -Infinity });
  const t = useTranslate();

  useEffect(() => showText(source.current, text), [text]);

  function onType(typed: string, at: number): void {
    // Chromium may report one insertion once for each of its lines.
    if (typed === draft.store.getState().text) return;
    const isOneKey = Math.abs(typed.length - text.length) === 1;
    if (at - typing.current.at > REST_MS) typing.current = { at };
    typing.current.at = at;
    draft.type(typed, isOneKey ? typing.current : undefined);
    // Restore the field if the draft refused the text.
    showText(source.current, draft.store.getState().text);
  }

  return (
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
    />
  );
}

/** The level as text, with buttons to import and export it. */
export function TextPanel({ draft }: { draft: Draft }): ReactNode {
  const { root, warn, confirm } = useShell();
  const { format } = draft;
  const text = useStore(draft.store, (state) => state.text);
  const shareUrl = useShellState((state) => state.config.shareUrl);
  const [outcome, setOutcome] = useState<{ of: string; message: string; copy?: string }>();
  const chooser = useRef<HTMLInputElement>(null);
  const t = useTranslate();
  const view = (): Window => windowOf(root.current as Element);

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
    // Otherwise choosing the same file again would fire no event.
    field.value = '';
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
      <SourceField draft={draft} text={text} />
    </div>
  );
}
