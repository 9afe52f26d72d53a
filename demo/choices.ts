import { optionsWhere } from '../src/game/arkapong/options.js';
import { DIFFICULTIES } from '../src/game/core/rules.js';
import type { ArkapongOptions, Difficulty, Theme } from '../src/index.js';
import { THEMES } from '../src/store/terms.js';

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
  level: number;
  players: number;
}

// With Grow alone the paddle soon fills the arena, and the game plays itself.
export const LIVELY = optionsWhere((name) => name !== 'growBlock' && name !== 'shrinkBlock');

export const PRESETS: Record<string, ArkapongOptions> = {
  'Basic game': optionsWhere(() => false),
  Lively: LIVELY,
  'Everything on': optionsWhere(() => true),
};

/** The choices that a link makes. What it gets wrong is left as usual. */
export function choicesIn(query: URLSearchParams): Choices {
  const among = <T extends string>(name: string, known: readonly T[], usual: T): T =>
    known.find((choice) => choice === query.get(name)?.trim().toLowerCase()) ?? usual;
  return {
    game: among('game', Object.keys(GAMES) as GameId[], 'arkapong'),
    theme: among('theme', THEMES, 'dark'),
    difficulty: among('difficulty', DIFFICULTIES, 'normal'),
    options: LIVELY,
    level: 1,
    players: 1,
  };
}

export const linkTo = (game: string, { theme, difficulty }: Choices): string =>
  `?${new URLSearchParams({
    game,
    ...(theme !== 'dark' && { theme }),
    ...(difficulty !== 'normal' && { difficulty }),
  })}`;
