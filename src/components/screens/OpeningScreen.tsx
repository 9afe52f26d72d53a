import type { ReactNode } from 'react';
import { ReplayError } from '../../game/replay/replay.js';
import { ExplainedError } from '../../store/errors.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { Opening } from '../../store/session/state.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { ReloadButton } from '../ui/ReloadButton.js';
import { Card, Heading } from '../ui/Screen.js';

/** The message for a failure that trying again cannot mend. */
function reasonOf(error: Error, subject: Opening['subject']): string | undefined {
  if (error instanceof ExplainedError) return error.advice;
  if (error instanceof ReplayError)
    return subject === 'save' ? 'saveUnreadable' : `replay.${error.code}`;
}

function Failure({ subject, failure }: Required<Opening>): ReactNode {
  const { goBack } = useSession();
  const t = useTranslate();
  const { error, retry } = failure;
  const reason = reasonOf(error, subject);
  const [isRefused, refusal] = [!!reason, reason && t(reason)];
  return (
    <Card name="failure" title={refusal || t('loadFailed')}>
      {!isRefused && <Heading color="red">{t('loadFailed')}</Heading>}
      <div className="akp-note" role="alert">
        {refusal || t('loadAdvice')}
      </div>
      <div className="akp-row">
        {!isRefused && (
          <Button primary data-autofocus onClick={retry}>
            {t('tryAgain')}
          </Button>
        )}
        {!isRefused && <ReloadButton />}
        <Button data-autofocus onClick={goBack}>
          {t('back')}
        </Button>
      </div>
    </Card>
  );
}

/** The wait for a mode, a replay or a saved game, and what went wrong with it. */
export function OpeningScreen(): ReactNode {
  const { goBack } = useSession();
  const opening = useSessionState((state) => state.opening);
  const t = useTranslate();
  if (!opening) return null;
  const { subject, progress, failure } = opening;
  if (failure) return <Failure {...opening} failure={failure} />;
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
