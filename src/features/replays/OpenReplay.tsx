import { useRef, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { withMessages } from '../../components/ui/withMessages.js';
import { isComposing } from '../../devices/keys.js';
import { MAX_GIVEN_LENGTH } from '../../game/replay/envelope.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { REPLAY_SHEET_MESSAGES } from './sheetMessages.js';
import { watch } from './watch.js';

/** Takes a replay that someone has sent: a file, its text or a link. */
export const OpenReplay = withMessages(REPLAY_SHEET_MESSAGES, function OpenReplay(): ReactNode {
  const shell = useGameShell();
  const chooser = useRef<HTMLInputElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const t = useTranslate();

  function watchFile(): void {
    // No more of it than it takes to be refused.
    const start = chooser.current?.files?.[0]?.slice(0, MAX_GIVEN_LENGTH + 1);
    start?.text().then((text) => watch(shell, text), shell.warn);
  }

  function watchText(): void {
    if (field.current?.value.trim()) watch(shell, field.current.value);
    else field.current?.focus();
  }

  return (
    <div className="akp-menu">
      <Button primary onClick={() => chooser.current?.click()}>
        {t('chooseFile')}
      </Button>
      <input ref={chooser} type="file" form="akp-none" hidden onInputCapture={watchFile} />
      <label className="akp-section">
        {t('pasteReplay')}
        <input
          ref={field}
          className="akp-input"
          type="text"
          form="akp-none"
          autoComplete="off"
          spellCheck="false"
          onKeyDown={({ key, nativeEvent }) =>
            key === 'Enter' && !isComposing(nativeEvent) && watchText()
          }
        />
      </label>
      <Button onClick={watchText}>{t('watch')}</Button>
    </div>
  );
});
