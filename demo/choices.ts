import { optionsWhere } from '../src/game/arkapong/options.js';
import type { ArkapongOptions, Difficulty, Theme } from '../src/index.js';

export const GAMES = {
  arkapong: { title: 'Arkapong', component: 'Arkapong', entry: 'arkapong' },
  'maze-chase': { title: 'Maze Chase', component: 'MazeChase', entry: 'arkapong/maze-chase' },
  'roll-a-ball': { title: 'Roll a Ball', component: 'RollABall', entry: 'arkapong/roll-a-ball' },
  arcade: { title: 'Arcade', component: 'Arcade', entry: 'arkapong/arcade' },
};

export type GameId = keyof typeof GAMES;

/** What a site owner has chosen. */
export interface Choices {
  game: GameId;
  theme: Theme;
  difficulty: Difficulty;
  options: ArkapongOptions;
}

// With Grow alone the paddle soon fills the arena, and the game plays itself.
export const LIVELY = optionsWhere((name) => name !== 'growBlock' && name !== 'shrinkBlock');

export const PRESETS: Record<string, ArkapongOptions> = {
  'Basic game': optionsWhere(() => false),
  Lively: LIVELY,
  'Everything on': optionsWhere(() => true),
};
