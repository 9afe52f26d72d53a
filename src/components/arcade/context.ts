import { createContext } from 'react';
import type { GameDefinition } from '../definition.js';

/** What the arcade shows. */
export interface Shown {
  /** The picker, if left out. */
  game?: GameDefinition;
  /** The focus follows from one to the next, unless the player has gone elsewhere meanwhile. */
  autoFocus?: boolean;
}

export const ShowContext = createContext<(shown: Shown) => void>(() => {});
