import type { ReactNode } from 'react';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { Loading } from '../../store/session/state.js';
import { Button } from '../ui/Button.js';
import { LoadFailure } from '../ui/LoadFailure.js';
import { Card, Heading } from '../ui/Screen.js';
import { useGameShell } from '../ui/useGameShell.js';

function Failure({ reason, retry }: NonNullable<Loading['failure']>): ReactNode {
  const { goBack } = useGameShell();
  const t = useTranslate();
  const back = (
    <Button data-autofocus onClick={goBack}>
      {t('back')}
    </Button>
  );
  return (
    <Card name="failure" title={t(reason ?? 'loadFailed')}>
      {reason ? (
        <>
          <div className="akp-note" role="alert">
            {t(reason)}
          </div>
          <div className="akp-row">{back}</div>
        </>
      ) : (
        <>
          <Heading color="red">{t('loadFailed')}</Heading>
          <LoadFailure onRetry={retry}>{back}</LoadFailure>
        </>
      )}
    </Card>
  );
}

/** The wait for whatever the loader runs, and what went wrong with it. */
export function LoadingScreen(): ReactNode {
  const { goBack } = useGameShell();
  const loading = useGameStore((state) => state.loading);
  const t = useTranslate();
  if (!loading) return null;
  const { subject, progress, failure } = loading;
  if (failure) return <Failure {...failure} />;
  const title = t(`opening.${subject}`);
  return (
    <Card name="opening" title={title}>
      {title}
      {subject !== 'mode' && (
        <>
          <progress className="akp-progress" value={progress} aria-label={title} />
          <Button onClick={goBack}>{t('cancel')}</Button>
        </>
      )}
    </Card>
  );
}
