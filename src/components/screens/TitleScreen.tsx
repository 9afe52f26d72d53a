import type { ReactNode } from 'react';
import { CLASSIC } from '../../game/core/rules.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { offeredSave } from '../../store/session/state.js';
import { Online } from '../online/load.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { Card, Heading, SheetButtons } from '../ui/Screen.js';
import { Slot } from '../ui/Slot.js';
import { ModeName } from './ModeName.js';
import { ContinueButton, UnreadableSave } from './SavedGame.js';
import { KeepQuestion } from './ScoreEntry.js';

export function TitleScreen(): ReactNode {
  const { game, start, openSheet } = useSession();
  const t = useTranslate();
  const mode = useSessionState((state) => state.run.mode);
  const hasSave = useSessionState((state) => !!offeredSave(state));
  const hasAbout = useIsShown('about');
  const title = t(`${game.id}.title`);
  const { TitleControls, WayBack } = game.view.components;
  return (
    <Card name="title" title={title} focusKey={`${mode} ${hasSave}`}>
      <Slot name="title">
        <Heading>{title}</Heading>
      </Slot>
      {mode !== CLASSIC && <ModeName />}
      <div className="akp-soft akp-tagline">
        {t(mode === CLASSIC ? `${game.id}.tagline` : `${game.id}.mode.${mode}`)}
      </div>
      {TitleControls ? (
        <>
          <ContinueButton />
          <TitleControls />
          <Online part="PlayOnline" />
        </>
      ) : (
        <div className="akp-row">
          <ContinueButton />
          <Button primary={!hasSave} data-autofocus onClick={start}>
            {t('newGame')}
          </Button>
          <Online part="PlayOnline" />
        </div>
      )}
      <Online part="RankedNote" />
      <UnreadableSave />
      <SheetButtons>{WayBack && <WayBack />}</SheetButtons>
      <KeepQuestion />
      <Online part="SendQuestion" />
      {hasAbout && (
        <Button className="akp-link" onClick={() => openSheet('about')}>
          {t('privacyAndTerms')}
        </Button>
      )}
    </Card>
  );
}
