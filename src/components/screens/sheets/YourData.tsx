import { useState, type ReactNode } from 'react';
import { useEmbed, useEmbedState } from '../../../store/hooks/context.js';
import { useProfile } from '../../../store/hooks/useProfile.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { confirmErase, confirmForget, eraseLosses } from '../../../store/session/erasing.js';
import { Online, useOnlineParts } from '../../online/load.js';
import { Button } from '../../ui/Button.js';
import { Switch } from '../../ui/fields.js';
import { WhatIsStored } from './About.js';
import { StorageWarning } from '../ScoreTable.js';

function KeepSwitch(): ReactNode {
  const embed = useEmbed();
  const { keepScores } = useProfile();
  const isOn = useEmbedState((state) => state.profile.keepsScores === true);
  return (
    useEmbedState((state) => state.config.storageKey !== null) && (
      <Switch
        name="keepScores"
        isOn={isOn}
        onSwitch={() => (isOn ? confirmForget(embed) : keepScores(true))}
      />
    )
  );
}

function Erase(): ReactNode {
  const embed = useEmbed();
  const { erase } = useProfile();
  const online = useOnlineParts();
  const [isErased, setErased] = useState(false);
  const t = useTranslate();
  const lossesNow = (): string[] => eraseLosses(embed.store.getState());

  function onErase(): void {
    embed.changeSettings(erase);
    setErased(true);
  }

  const button = (onClick: () => void): ReactNode => (
    <Button aria-live="polite" onBlur={() => setErased(false)} onClick={onClick}>
      {t(isErased ? 'erased' : 'erase')}
    </Button>
  );
  if (online) return <online.Erase lossesNow={lossesNow} onErase={onErase} renderButton={button} />;
  return button(() => confirmErase(embed, onErase));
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
