import type { ReactNode } from 'react';
import { useGameShell } from '../ui/useGameShell.js';
import { partAttributes, type PartProps } from '../ui/partAttributes.js';

/** The strip above the arena: the score, the lives, and what else the game has to tell. */
export function InfoPanel(props: PartProps): ReactNode {
  const { Info } = useGameShell().game.view.components;
  return (
    <div {...partAttributes('info', props)}>
      <Info />
    </div>
  );
}
