/** Saving a game from the pause screen, and going on with it later. */
import { useState, type ButtonHTMLAttributes, type ReactNode } from 'react';
import { isHidden } from '../../store/config/restrictions.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useProfile } from '../../store/hooks/useProfile.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { SaveProblem } from '../../store/session/saver.js';
import { offeredSave } from '../../store/session/state.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { clockText } from '../ui/clockText.js';
import { focusDialog } from '../ui/focusDialog.js';
import { YesOrNo } from './YesOrNo.js';

/** Nothing, unless there is a saved game to go on with. */
export function ContinueButton(native: ButtonHTMLAttributes<HTMLButtonElement>): ReactNode {
  const { continueSaved, focus } = useSession();
  const save = useSessionState(offeredSave);
  const t = useTranslate();
  if (!save) return null;
  const detail = t('savedAt', { score: save.score, time: clockText(save.ticks) });
  return (
    <Button
      primary
      data-autofocus
      title={detail}
      onClick={() => {
        continueSaved();
        focus();
      }}
      {...native}
    >
      {t('continue')}
      <span className="akp-detail" aria-hidden>
        {detail}
      </span>
    </Button>
  );
}

/** Says so if the slot holds a game that cannot be read. Only the player may remove it. */
export function UnreadableSave(): ReactNode {
  const { discardSaved } = useSession();
  const t = useTranslate();
  if (!useSessionState((state) => state.save === 'unreadable')) return null;
  return (
    <div className="akp-column akp-minor">
      <div className="akp-storage-warning" role="status">
        {t('saveUnreadable')}
      </div>
      <Button
        onClick={({ currentTarget }) => {
          focusDialog(currentTarget);
          discardSaved();
        }}
      >
        {t('discardSave')}
      </Button>
    </div>
  );
}

/** A row of buttons that ends in Save and quit, and below it the question or problem that this raises. */
export function SaveRow({ children }: { children: ReactNode }): ReactNode {
  const { saveAndQuit } = useSession();
  const { keepScores } = useProfile();
  const canSave = useSessionState(
    ({ config, status, run, driver }) =>
      config.storageKey !== null &&
      status === 'paused' &&
      !!run.slot &&
      !driver.isAssisted &&
      !isHidden(config, 'quit'),
  );
  const hasAgreed = useSessionState((state) => state.profile.keepsScores);
  const [reply, setReply] = useState<SaveProblem | 'question'>();
  const t = useTranslate();

  function answer(isYes: boolean): void {
    if (isYes) keepScores(true);
    setReply(isYes ? saveAndQuit() : undefined);
  }

  return (
    <>
      <div className="akp-row">
        {children}
        {canSave && (
          <Button onClick={() => setReply(hasAgreed ? saveAndQuit() : 'question')}>
            {t('saveAndQuit')}
          </Button>
        )}
      </div>
      {reply === 'question' && <YesOrNo question="saveQuestion" onAnswer={answer} isAsked />}
      {canSave && <UnreadableSave />}
      {(reply === 'saveFailed' || reply === 'tooLongToRecord') && (
        <div className="akp-storage-warning" role="alert">
          {t(reply)}
        </div>
      )}
    </>
  );
}
