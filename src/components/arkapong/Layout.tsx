import type { ReactNode } from 'react';
import { ArenaGrid } from '../ArenaGrid.js';
import { GameOverDialog } from '../GameOverDialog.js';
import { InfoPanel } from '../InfoPanel.js';
import { Toolbar } from '../Toolbar.js';
import { OptionsPanel } from './OptionsPanel.js';

export function Layout(): ReactNode {
  return (
    <>
      <InfoPanel />
      <ArenaGrid />
      <GameOverDialog />
      <OptionsPanel />
      <Toolbar />
    </>
  );
}
