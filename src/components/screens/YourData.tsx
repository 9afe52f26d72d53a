import { useState, type ReactNode } from 'react';
import { useEmbed, useEmbedState } from '../../store/hooks/context.js';
import { useProfile } from '../../store/hooks/useProfile.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Online, useOnlineParts } from '../online/load.js';
import { Button } from '../ui/Button.js';
import { Confirm } from '../ui/Confirm.js';
import { Switch } from '../ui/fields.js';
import { WhatIsStored } from './About.js';
import { StorageWarning } from './ScoreTable.js';

function EraseConfirm({ onErase, onClose }: { onErase(): void; onClose(): void }): ReactNode {
  const online = useOnlineParts();
  const t = useTranslate();
  if (online) return <online.EraseConfirm onErase={onErase} onClose={onClose} />;
  return <Confirm question={t('eraseQuestion')} deeds={{ eraseSure: onErase }} onClose={onClose} />;
}

/** What is stored, and the ways to remove it: a part of Settings, or a sheet where the site hides those. */
export function YourData(): ReactNode {
  const { changeSettings } = useEmbed();
  const { keepScores, erase } = useProfile();
  const stores = useEmbedState((state) => state.config.storageKey !== null);
  const { keepsScores, rows } = useEmbedState((state) => state.profile);
  const [asking, setAsking] = useState<'forget' | 'erase'>();
  const [isErased, setErased] = useState(false);
  const t = useTranslate();
  const close = (): void => setAsking(undefined);

  function onErase(): void {
    changeSettings(erase);
    setErased(true);
  }

  return (
    <div className="akp-section">
      <WhatIsStored />
      {stores && (
        <Switch
          name="keepScores"
          isOn={keepsScores === true}
          onSwitch={(isOn) => (isOn || rows.length === 0 ? keepScores(isOn) : setAsking('forget'))}
        />
      )}
      {asking === 'forget' && (
        <Confirm
          question={t('forgetQuestion')}
          deeds={{ forgetSure: () => keepScores(false) }}
          onClose={close}
        />
      )}
      <Online part="ServerData" />
      <StorageWarning />
      <Button aria-live="polite" onBlur={() => setErased(false)} onClick={() => setAsking('erase')}>
        {t(isErased ? 'erased' : 'erase')}
      </Button>
      {asking === 'erase' && <EraseConfirm onErase={onErase} onClose={close} />}
    </div>
  );
}
