import type { GameId } from '../../games.js';
import type { GameDefinition } from '../definition.js';

const PRESETS = import.meta.glob<{ preset: GameDefinition }>('./*/preset.ts');

/** Fetches a listed game, with its features. Each game is a chunk of its own. */
export const loadGame = async (id: GameId): Promise<GameDefinition> =>
  (await PRESETS[`./${id}/preset.ts`]?.())?.preset as GameDefinition;
