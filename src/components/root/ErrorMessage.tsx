import type { ReactNode } from 'react';
import { ExplainedError } from '../../store/errors.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../ui/Button.js';
import { ReloadButton } from '../ui/LoadFailure.js';
import { partAttributes } from '../ui/partAttributes.js';

/** Covers the game with what has gone wrong, for as long as it has. */
export function ErrorMessage(): ReactNode {
  const { retry } = useShell();
  const error = useShellState((state) => state.error);
  const canRetry = useShellState((state) => state.canRetry);
  const t = useTranslate();
  if (!error) return null;
  const isExplained = error instanceof ExplainedError;
  return (
    <div {...partAttributes('error')} role="alert">
      <div className="akp-heading">{t(isExplained ? error.heading : 'fault')}</div>
      <div>{isExplained ? t(error.advice) : error.message}</div>
      {canRetry && (
        <div className="akp-row">
          <Button primary tabIndex={0} onClick={retry}>
            {t('tryAgain')}
          </Button>
          {isExplained && error.heading === 'loadFailed' && <ReloadButton />}
        </div>
      )}
    </div>
  );
}
