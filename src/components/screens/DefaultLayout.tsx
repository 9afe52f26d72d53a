import type { ReactNode } from 'react';
import { ArenaGrid } from './ArenaGrid.js';
import { GameOverDialog } from './GameOverDialog.js';
import { InfoPanel } from '../parts/InfoPanel.js';
import { Toolbar } from '../parts/Toolbar.js';

/** The shared parts, top to bottom. A game's own panel, as a child, goes under the arena. */
export function DefaultLayout({ children }: { children?: ReactNode }): ReactNode {
  return (
    <>
      <InfoPanel />
      <ArenaGrid />
      <GameOverDialog />
      {children}
      <Toolbar />
    </>
  );
}
