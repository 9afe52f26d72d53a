import type { ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { Card, Heading, SheetButtons } from '../ui/Screen.js';
import { KeepQuestion } from './ScoreEntry.js';

export function TitleScreen(): ReactNode {
  const { game, start, openSheet } = useSession();
  const t = useTranslate();
  const title = t(`${game.id}.title`);
  const { TitleControls } = game.view.components;
  return (
    <Card name="title" title={title}>
      <Heading>{title}</Heading>
      <div className="akp-soft akp-tagline">{t(`${game.id}.tagline`)}</div>
      {TitleControls ? (
        <TitleControls />
      ) : (
        <Button primary data-autofocus onClick={start}>
          {t('newGame')}
        </Button>
      )}
      <SheetButtons />
      <KeepQuestion />
      <Button className="akp-link" onClick={() => openSheet('about')}>
        {t('privacyAndTerms')}
      </Button>
    </Card>
  );
}
