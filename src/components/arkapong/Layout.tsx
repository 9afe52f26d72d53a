import type { ReactNode } from 'react';
import { PlainLayout } from '../PlainLayout.js';
import { OptionsPanel } from './OptionsPanel.js';

export function Layout(): ReactNode {
  return (
    <PlainLayout>
      <OptionsPanel />
    </PlainLayout>
  );
}
