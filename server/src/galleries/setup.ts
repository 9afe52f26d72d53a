import type { GameSetup } from '../../../src/game/core/rules.js';

export const LEVEL_GAMES = ['maze-chase', 'arkapong'];

/** The game that a published level is ranked by: that level, once. */
export const setupOfLevel = (game: string, text: string): GameSetup =>
  ({
    difficulty: 'normal',
    ...(game === 'maze-chase' ? { maze: text, lastLevel: 1 } : { mode: 'campaign', levels: text }),
  }) as GameSetup;
