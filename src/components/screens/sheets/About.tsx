import type { ReactNode } from 'react';
import { useEmbedState } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { Online } from '../../online/load.js';
import { Section } from '../../ui/fields.js';

export function WhatIsStored(): ReactNode {
  const stores = useEmbedState((state) => state.config.storageKey !== null);
  return (
    <Online part="WhatIsSent">
      <div>{useTranslate()(stores ? 'whatIsStored' : 'nothingIsStored')}</div>
    </Online>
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
