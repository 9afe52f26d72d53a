import { useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { windowOf } from '../../devices/page.js';
import { copyText, download, MAX_LINK_LENGTH } from '../../devices/sharing.js';
import type { Problem } from '../../game/core/text.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../../components/ui/Button.js';
import type { Draft } from './draft.js';
import { linkToLevel } from './link.js';
import { htmlSnippet, reactSnippet } from './snippets.js';
import { SourceField } from './SourceField.js';

export interface TextPanelProps {
  draft: Draft;
  hasSnippets: boolean;
  /** The problem to show in the text. */
  place: Problem | undefined;
  onPaste(text: string): void;
  onFile(file: File): void;
}

/** The level as text, with buttons to import and export it. */
export function TextPanel({
  draft,
  hasSnippets,
  place,
  onPaste,
  onFile,
}: TextPanelProps): ReactNode {
  const { root, confirm } = useShell();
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
    if (field.files?.[0]) onFile(field.files[0]);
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
    <>
      <div className="akp-tools akp-minor">
        {shareUrl && <Button onClick={copyLink}>{t('copyLink')}</Button>}
        {hasSnippets && (
          <>
            <Button onClick={() => copy(reactSnippet(format, text))}>
              {t('editor.copyReact')}
            </Button>
            <Button onClick={() => copy(htmlSnippet(format, text))}>{t('editor.copyHtml')}</Button>
          </>
        )}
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
      <SourceField draft={draft} place={place} onPaste={onPaste} />
    </>
  );
}
