import type { ReactNode } from 'react';
import { useShellState } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { FeatureSlot } from '../../ui/FeatureSlot.js';
import { Section } from '../../ui/fields.js';
import { FeatureWait } from '../../ui/LoadFailure.js';

export function WhatIsStored(): ReactNode {
  const stores = useShellState((state) => state.config.storageKey !== null);
  return (
    <FeatureSlot name="privacy">
      <div>{useTranslate()(stores ? 'settingsAreStored' : 'nothingIsStored')}</div>
    </FeatureSlot>
  );
}

export function About(): ReactNode {
  const t = useTranslate();
  return (
    <>
      <Section name="ages">{t('agesText')}</Section>
      <Section name="yourData">
        <WhatIsStored />
      </Section>
      <Section name="terms">{t('termsText')}</Section>
    </>
  );
}

/** What is stored, and the ways to remove it: a part of Settings, or a sheet where the site hides those. */
export const YourData = (): ReactNode => (
  <div className="akp-section">
    <WhatIsStored />
    <FeatureSlot name="yourData" />
    <FeatureWait />
  </div>
);
