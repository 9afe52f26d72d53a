import type { ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { Card, Heading, SheetButtons } from '../ui/Screen.js';
import { KeepQuestion } from './KeepQuestion.js';
import { DailyNote } from './ModeName.js';
import { RestartAndQuit } from './RestartAndQuit.js';
import { SaveRow } from './SavedGame.js';

export function PauseScreen(): ReactNode {
  const { resume } = useSession();
  const t = useTranslate();
  return (
    <Card name="pause" title={t('paused')}>
      <Heading>{t('paused')}</Heading>
      <DailyNote />
      <SaveRow>
        <Button primary data-autofocus action="pause" onClick={resume}>
          {t('resume')}
        </Button>
        <RestartAndQuit />
      </SaveRow>
      <SheetButtons />
      <KeepQuestion forScores={false} />
    </Card>
  );
}
