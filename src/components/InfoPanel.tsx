import type { ReactNode } from 'react';
import { useGameSession } from './definition.js';
import { partAttributes, type PartProps } from './props.js';

/** The strip above the arena: the score, the lives, and what else the game has to tell. */
export function InfoPanel(props: PartProps): ReactNode {
  const { Info } = useGameSession().game;
  return (
    <div {...partAttributes('info', props)}>
      <Info />
    </div>
  );
}
