import type { GameId } from '../../games.js';
import type { GameDefinition } from './definition.js';

const DEFINITIONS = import.meta.glob<GameDefinition>('./*/definition.ts', { import: 'definition' });

/** Fetches a listed game's code. Each game is a chunk of its own. */
export const loadGame = (id: GameId): Promise<GameDefinition> =>
  (DEFINITIONS[`./${id}/definition.ts`] as () => Promise<GameDefinition>)();
