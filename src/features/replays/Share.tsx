import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { withMessages } from '../../components/ui/withMessages.js';
import { windowOf } from '../../devices/page.js';
import { copyText, download, MAX_LINK_LENGTH } from '../../devices/sharing.js';
import { linkTo, plainText } from '../../game/replay/envelope.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { REPLAY_SHEET_MESSAGES } from './sheetMessages.js';
import { useViewer } from './viewer.js';

/** The ways to send the replay on show, or that of the game that has just ended. */
export const Share = withMessages(REPLAY_SHEET_MESSAGES, function Share(): ReactNode {
  const { root, game } = useGameShell();
  const viewer = useViewer();
  const given = useGameStore(({ result }) => viewer?.text ?? result?.detail.replay ?? '');
  const score = useGameStore(({ summary }) => viewer?.score ?? summary.score);
  const shareUrl = useGameStore((state) => state.config.shareUrl);
  const [outcome, setOutcome] = useState<{ message: string; text?: string }>();
  const t = useTranslate();
  const view = windowOf(root.current as Element);
  const replay = useMemo(() => plainText(given), [given]);
  const link = shareUrl && linkTo(new URL(shareUrl, view.document.baseURI).href, replay);
  const fitsLink = !!link && link.length <= MAX_LINK_LENGTH;
  const hasShareSheet = 'share' in view.navigator;

  async function copy(text: string): Promise<void> {
    setOutcome(
      (await copyText(view, text)) ? { message: 'copied' } : { message: 'copyByHand', text },
    );
  }

  async function share(): Promise<void> {
    const text = t('shareMessage', { score, game: t(`${game.id}.title`) });
    try {
      await view.navigator.share({ text, url: link });
    } catch (error) {
      // An AbortError is the player's own change of mind.
      if ((error as Error).name !== 'AbortError') await copy(link);
    }
  }

  return (
    <div className="akp-menu">
      {fitsLink && (
        <div className="akp-row">
          {hasShareSheet && (
            <Button primary onClick={share}>
              {t('shareLink')}
            </Button>
          )}
          <Button primary={!hasShareSheet} onClick={() => copy(link)}>
            {t('copyLink')}
          </Button>
        </div>
      )}
      {link && !fitsLink && <div>{t('tooLongForLink')}</div>}
      <div className="akp-row">
        <Button
          primary={!fitsLink}
          onClick={() => download(view, `${game.id}-${score}.replay.txt`, replay)}
        >
          {t('saveFile')}
        </Button>
        <Button onClick={() => copy(replay)}>{t('copyText')}</Button>
      </div>
      <div className="akp-strong" role="status" data-akp-color="accent">
        {outcome && t(outcome.message)}
      </div>
      {outcome?.text && (
        <input
          className="akp-input"
          type="text"
          form="akp-none"
          readOnly
          value={outcome.text}
          aria-label={t('replay')}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <div className="akp-soft">{t('howToOpen')}</div>
    </div>
  );
});
