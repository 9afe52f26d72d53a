import type { ReactNode } from 'react';
import { showsLocalScores } from '../../store/config/restrictions.js';
import { useEmbedState } from '../../store/hooks/context.js';
import { useProfile } from '../../store/hooks/useProfile.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { hasUnkeptProgress } from '../../store/session/consent.js';
import { Button } from '../ui/Button.js';
import { focusDialog } from '../ui/focusDialog.js';
import { YesOrNo } from './YesOrNo.js';

/** Asked once there is progress to keep, or with `forScores` a score, until it is answered. */
export function KeepQuestion({ forScores = true }: { forScores?: boolean }): ReactNode {
  const { answerConsent } = useProfile();
  const answer = useEmbedState((state) => state.profile.keepsScores);
  const hasProgress = useEmbedState(({ profile }) => profile.awards.length > 0);
  const isAsked = useEmbedState((state) => {
    const { profile, config } = state;
    const hasScores = forScores && profile.rows.length > 0 && showsLocalScores(config);
    return (
      hasUnkeptProgress(state) || (answer === undefined && hasScores && config.storageKey !== null)
    );
  });
  return (
    <YesOrNo
      question={hasProgress ? 'progressQuestion' : 'keepQuestion'}
      isAsked={isAsked}
      outcome={useTranslate()(answer ? 'kept' : 'notKept')}
      onAnswer={answerConsent}
    />
  );
}

/** After a No: says that nothing is kept, and lets the player change their mind. */
export function NotKeptNote(): ReactNode {
  const { keepScores } = useProfile();
  const t = useTranslate();
  return (
    <div className="akp-row akp-minor akp-soft">
      {t('notKept')}
      <Button
        onClick={({ currentTarget }) => {
          focusDialog(currentTarget);
          keepScores(true);
        }}
      >
        {t('keep')}
      </Button>
    </div>
  );
}
