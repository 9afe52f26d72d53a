import type { ReactNode } from 'react';
import { CLASSIC } from '../../game/core/rules.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../ui/Button.js';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { MissedFeatures } from '../ui/LoadFailure.js';
import { Card, Heading } from '../ui/Screen.js';
import { SheetButtons } from '../ui/SheetButtons.js';
import { Slot } from '../ui/Slot.js';
import { useGameShell } from '../ui/useGameShell.js';
import { ModeName } from './ModeName.js';
import { NewGameButton, useHasOffer } from './StartButtons.js';

export function TitleScreen(): ReactNode {
  const { game, openSheet } = useGameShell();
  const t = useTranslate();
  const mode = useGameStore((state) => state.run.mode);
  const hasOffer = useHasOffer();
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
      <FeatureSlot name="runNote" isModeShown />
      {TitleControls ? (
        <>
          <FeatureSlot name="offer" />
          <TitleControls />
          <FeatureSlot name="titleButtons" />
        </>
      ) : (
        <div className="akp-row">
          <FeatureSlot name="offer" />
          <NewGameButton />
          <FeatureSlot name="titleButtons" />
        </div>
      )}
      <FeatureSlot name="titleNotes" />
      <MissedFeatures />
      <SheetButtons>{WayBack && <WayBack />}</SheetButtons>
      <FeatureSlot name="titleFooter" />
      {hasAbout && (
        <Button className="akp-link" onClick={() => openSheet('about')}>
          {t('privacyAndTerms')}
        </Button>
      )}
    </Card>
  );
}
