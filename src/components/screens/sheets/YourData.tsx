import { useState, type ReactNode } from 'react';
import { useEmbed, useEmbedState } from '../../../store/hooks/context.js';
import { useProfile } from '../../../store/hooks/useProfile.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { earnedLosses, eraseLosses, hasDrawings } from '../../../store/profile/losses.js';
import { Online, useOnlineParts } from '../../online/load.js';
import { Button } from '../../ui/Button.js';
import { Switch } from '../../ui/fields.js';
import { WhatIsStored } from './About.js';
import { StorageWarning } from '../ScoreTable.js';

function KeepSwitch(): ReactNode {
  const { confirm } = useEmbed();
  const { keepScores } = useProfile();
  const storageKey = useEmbedState((state) => state.config.storageKey);
  const profile = useEmbedState((state) => state.profile);
  const t = useTranslate();

  function forget(): void {
    confirm({
      text: t('forgetQuestion'),
      losses: earnedLosses(storageKey, profile, t),
      note: hasDrawings(storageKey) ? t('drawingsStay') : undefined,
      answers: { forgetSure: () => keepScores(false) },
    });
  }

  return (
    storageKey !== null && (
      <Switch
        name="keepScores"
        isOn={profile.keepsScores === true}
        onSwitch={(isOn) => (isOn ? keepScores(true) : forget())}
      />
    )
  );
}

function Erase(): ReactNode {
  const { store, confirm, changeSettings } = useEmbed();
  const { erase } = useProfile();
  const online = useOnlineParts();
  const [isErased, setErased] = useState(false);
  const t = useTranslate();

  function onErase(): void {
    changeSettings(erase);
    setErased(true);
  }

  function lossesNow(): string[] {
    const { config, profile } = store.getState();
    return eraseLosses(config.storageKey, profile, t);
  }

  const button = (onClick: () => void): ReactNode => (
    <Button aria-live="polite" onBlur={() => setErased(false)} onClick={onClick}>
      {t(isErased ? 'erased' : 'erase')}
    </Button>
  );
  if (online) return <online.Erase lossesNow={lossesNow} onErase={onErase} renderButton={button} />;
  return button(() =>
    confirm({ text: t('eraseQuestion'), losses: lossesNow(), answers: { eraseSure: onErase } }),
  );
}

/** What is stored, and the ways to remove it: a part of Settings, or a sheet where the site hides those. */
export function YourData(): ReactNode {
  return (
    <div className="akp-section">
      <WhatIsStored />
      <KeepSwitch />
      <Online part="ServerData" />
      <StorageWarning />
      <Erase />
    </div>
  );
}
