import type { ReactNode } from 'react';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { Section } from './fields.js';

export function WhatIsStored(): ReactNode {
  const stores = usePlay((play) => play.config.storageKey !== null);
  return <div>{useText()(stores ? 'whatIsStored' : 'nothingIsStored')}</div>;
}

export function About(): ReactNode {
  const text = useText();
  return (
    <>
      <Section name="ages">{text('agesText')}</Section>
      <Section name="yourData">
        <WhatIsStored />
      </Section>
      <Section name="terms">{text('termsText')}</Section>
    </>
  );
}
