import { useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { focusDialog } from '../../components/ui/focusDialog.js';
import { YesOrNo } from '../../components/ui/YesOrNo.js';
import { showsLocalScores } from '../../store/config/restrictions.js';
import { useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { hasUnkeptProgress } from './consent.js';
import { useProfile, useProfileState } from './hooks.js';

/** Asked once there is progress to keep, or with `forScores` a score, until it is answered. */
export function KeepQuestion({ forScores = true }: { forScores?: boolean }): ReactNode {
  const { answerConsent } = useProfile();
  const profile = useProfileState((profile) => profile);
  const config = useShellState((state) => state.config);
  const { keepsScores: answer } = profile;
  const hasProgress = profile.awards.length > 0;
  const hasScores = forScores && profile.rows.length > 0 && showsLocalScores(config);
  const isAsked =
    hasUnkeptProgress(config, profile) ||
    (answer === undefined && hasScores && config.storageKey !== null);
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
function NotKeptNote(): ReactNode {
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

export function TitleQuestion(): ReactNode {
  const hasDeclined = useProfileState((profile) => profile.keepsScores === false);
  // A No that is given on this screen is acknowledged in the question's own place.
  const [hadDeclined] = useState(hasDeclined);
  return hadDeclined && hasDeclined ? <NotKeptNote /> : <KeepQuestion />;
}

export const PauseQuestion = (): ReactNode => <KeepQuestion forScores={false} />;
