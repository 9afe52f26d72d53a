import type { ReactNode } from 'react';
import { DefaultLayout } from '../../screens/DefaultLayout.js';
import { OptionsPanel } from './OptionsPanel.js';

export function Layout(): ReactNode {
  return (
    <DefaultLayout>
      <OptionsPanel />
    </DefaultLayout>
  );
}
