/** What is shown wherever code could not be fetched. */
import type { ReactNode } from 'react';
import { isGameShell } from '../../store/features/feature.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from './Button.js';

/** Goes beside every Try again: after a deploy, the old files are gone. */
export function ReloadButton(): ReactNode {
  const shell = useShell();
  const reload = (): void => location.reload();
  return (
    <Button
      tabIndex={0}
      onClick={() => (isGameShell(shell) ? shell.player.leaveFor(reload) : reload())}
    >
      {useTranslate()('reload')}
    </Button>
  );
}

/** The advice, Try again and Reload. `children` are more buttons. */
export function LoadFailure({
  onRetry,
  children,
}: {
  onRetry(): void;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslate();
  return (
    <div className="akp-column" role="alert">
      <div className="akp-note">{t('loadAdvice')}</div>
      <div className="akp-row">
        <Button primary data-autofocus onClick={onRetry}>
          {t('tryAgain')}
        </Button>
        <ReloadButton />
        {children}
      </div>
    </div>
  );
}

/** Stands where features would, while the rest of their code is on its way or has failed to come. */
export function FeatureWait(): ReactNode {
  const wait = useShellState((state) => state.featureLoad);
  return wait && (wait.retry ? <LoadFailure onRetry={wait.retry} /> : <div aria-busy />);
}

/** Tells a returning player why their scores and saved games are not there. */
export function MissedFeatures(): ReactNode {
  return useShellState((state) => state.featureLoad?.isMissed) && <FeatureWait />;
}
