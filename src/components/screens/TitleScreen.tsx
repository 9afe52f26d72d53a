import { useState, type ReactNode } from 'react';
import { CLASSIC } from '../../game/core/rules.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Online } from '../online/load.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { Card, Heading, SheetButtons } from '../ui/Screen.js';
import { Slot } from '../ui/Slot.js';
import { KeepQuestion, NotKeptNote } from './KeepQuestion.js';
import { DailyNote, ModeName } from './ModeName.js';
import { OfferedSave, TabNews, UnreadableSave } from './SavedGame.js';
import { NewGameButton, useHasOffer } from './StartButtons.js';

export function TitleScreen(): ReactNode {
  const { game, openSheet } = useSession();
  const t = useTranslate();
  const mode = useSessionState((state) => state.run.mode);
  const hasOffer = useHasOffer();
  const hasDeclined = useSessionState((state) => state.profile.keepsScores === false);
  // A No that is given on this screen is acknowledged in the question's own place.
  const [hadDeclined] = useState(hasDeclined);
  const hasAbout = useIsShown('about');
  const title = t(`${game.id}.title`);
  const { TitleControls, WayBack } = game.view.components;
  return (
    <Card name="title" title={title} focusKey={`${mode} ${hasOffer}`}>
      <Slot name="title">
        <Heading>{title}</Heading>
      </Slot>
      {mode !== CLASSIC && <ModeName />}
      <div className="akp-soft akp-tagline">
        {t(mode === CLASSIC ? `${game.id}.tagline` : `${game.id}.mode.${mode}`)}
      </div>
      <DailyNote isDayShown />
      {TitleControls ? (
        <>
          <OfferedSave />
          <TitleControls />
          <Online part="PlayOnline" />
        </>
      ) : (
        <div className="akp-row">
          <OfferedSave />
          <NewGameButton />
          <Online part="PlayOnline" />
        </div>
      )}
      <Online part="RankedNote" />
      <TabNews />
      <UnreadableSave />
      <SheetButtons>{WayBack && <WayBack />}</SheetButtons>
      {hadDeclined && hasDeclined ? <NotKeptNote /> : <KeepQuestion />}
      <Online part="SendQuestion" />
      {hasAbout && (
        <Button className="akp-link" onClick={() => openSheet('about')}>
          {t('privacyAndTerms')}
        </Button>
      )}
    </Card>
  );
}
