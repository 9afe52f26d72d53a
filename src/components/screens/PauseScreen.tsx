import type { ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../ui/Button.js';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { Card, Heading } from '../ui/Screen.js';
import { SheetButtons } from '../ui/SheetButtons.js';
import { useGameShell } from '../ui/useGameShell.js';
import { PauseRow } from './PauseRow.js';
import { RestartAndQuit } from './RestartAndQuit.js';

export function PauseScreen(): ReactNode {
  const { resume } = useGameShell();
  const t = useTranslate();
  return (
    <Card name="pause" title={t('paused')}>
      <Heading>{t('paused')}</Heading>
      <FeatureSlot name="runNote" />
      <PauseRow>
        <Button primary data-autofocus action="pause" onClick={resume}>
          {t('resume')}
        </Button>
        <RestartAndQuit />
      </PauseRow>
      <SheetButtons />
      <FeatureSlot name="pauseFooter" />
    </Card>
  );
}
