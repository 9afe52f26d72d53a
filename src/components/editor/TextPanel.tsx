import { useRef, useState, type ReactNode } from 'react';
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

/** The level as text, and the ways to take it in and send it out. */
export function TextPanel({ draft }: { draft: Draft }): ReactNode {
  const { root, warn } = useEmbed();
  const { format, edit } = draft;
  const text = useStore(draft.store, (state) => state.text);
  const shareUrl = useEmbedState((state) => state.config.shareUrl);
  const [outcome, setOutcome] = useState<{ of: string; message: string; copy?: string }>();
  const chooser = useRef<HTMLInputElement>(null);
  const typing = useRef({ at: -Infinity });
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
    // Or the same file could not be opened twice.
    field.value = '';
  }

  function onType(typed: string, at: number): void {
    const isOneKey = Math.abs(typed.length - text.length) === 1;
    if (at - typing.current.at > REST_MS) typing.current = { at };
    typing.current.at = at;
    edit(typed, isOneKey ? typing.current : undefined);
  }

  const shown = outcome?.of === text ? outcome : undefined;
  return (
    <div className="akp-section">
      <div className="akp-tools akp-minor">
        {shareUrl && <Button onClick={copyLink}>{t('copyLink')}</Button>}
        <Button onClick={() => copy(reactSnippet(format, text))}>{t('editor.copyReact')}</Button>
        <Button onClick={() => copy(htmlSnippet(format, text))}>{t('editor.copyHtml')}</Button>
        <Button onClick={() => download(view(), `${format.prop}.txt`, text)}>
          {t('saveFile')}
        </Button>
        <Button onClick={() => chooser.current?.click()}>{t('editor.open')}</Button>
        <Button onClick={draft.startOver}>{t('editor.startOver')}</Button>
        <input
          ref={chooser}
          type="file"
          form="akp-none"
          hidden
          onChange={({ currentTarget }) => openFile(currentTarget)}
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
        value={text}
        onChange={({ currentTarget, timeStamp }) => onType(currentTarget.value, timeStamp)}
      />
    </div>
  );
}
