import type { GameId } from '../../games.js';
import type { GameDefinition } from '../definition.js';

const PRESETS = import.meta.glob<GameDefinition>('./*/preset.ts', { import: 'preset' });

/** Fetches a listed game, with its features. Each game is a chunk of its own. */
export const loadGame = (id: GameId): Promise<GameDefinition> =>
  (PRESETS[`./${id}/preset.ts`] as () => Promise<GameDefinition>)();
