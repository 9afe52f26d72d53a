import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { listen } from '../../devices/listen.js';
import { useEmbed, useEmbedState } from '../../store/hooks/context.js';
import { useProfile } from '../../store/hooks/useProfile.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../ui/Button.js';
import { Switch } from '../ui/fields.js';
import { WhatIsStored } from './About.js';
import { StorageWarning } from './ScoreTable.js';

type Deed = 'forget' | 'erase';

/**
 * Asks before data is lost. It opens below the control that led to it and puts the focus on Cancel,
 * so neither a double click nor a second Enter can say yes.
 */
function Confirm({ deed, onAnswer }: { deed: Deed; onAnswer(isSure: boolean): void }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const t = useTranslate();

  useEffect(() => {
    const opener = element.current?.previousElementSibling as HTMLElement;
    element.current?.querySelector('button')?.focus();
    // Heard here, before it can close the whole sheet.
    return listen(element.current as HTMLElement, {
      keydown(event) {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        element.current?.querySelector('button')?.click();
      },
      // The focus must leave before the buttons do.
      click: ({ detail }) => detail <= 1 && opener.focus(),
    });
  }, []);

  // Opening may scroll the sheet, and bring a button under the second half of a double click.
  const answer = ({ detail }: MouseEvent, isSure: boolean): unknown =>
    detail <= 1 && onAnswer(isSure);

  return (
    <div ref={element} className="akp-confirm" role="group" aria-label={t(`${deed}Question`)}>
      <div>{t(`${deed}Question`)}</div>
      <div className="akp-row">
        <Button onClick={(event) => answer(event, false)}>{t('cancel')}</Button>
        <Button data-akp-color="red" onClick={(event) => answer(event, true)}>
          {t(`${deed}Sure`)}
        </Button>
      </div>
    </div>
  );
}

/** What is stored, and the ways to remove it: a part of Settings, or a sheet where the site hides those. */
export function YourData(): ReactNode {
  const { changeSettings } = useEmbed();
  const { keepScores, erase } = useProfile();
  const stores = useEmbedState((state) => state.config.storageKey !== null);
  const { keepsScores, rows } = useEmbedState((state) => state.profile);
  const [asking, setAsking] = useState<Deed>();
  const [isErased, setErased] = useState(false);
  const t = useTranslate();

  function answer(isSure: boolean): void {
    if (isSure && asking === 'forget') keepScores(false);
    if (isSure && asking === 'erase') changeSettings(erase);
    setErased(isSure && asking === 'erase');
    setAsking(undefined);
  }

  const confirm = (deed: Deed): ReactNode =>
    asking === deed && <Confirm deed={deed} onAnswer={answer} />;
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
      {confirm('forget')}
      <StorageWarning />
      <Button aria-live="polite" onBlur={() => setErased(false)} onClick={() => setAsking('erase')}>
        {t(isErased ? 'erased' : 'erase')}
      </Button>
      {confirm('erase')}
    </div>
  );
}
