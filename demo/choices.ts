import { optionsWhere } from '../src/game/arkapong/options.js';
import { DIFFICULTIES } from '../src/game/core/rules.js';
import { ARCADE, GAMES } from '../src/games.js';
import type { ArkapongOptions, Difficulty, Theme } from '../src/index.js';
import { THEMES } from '../src/store/types.js';

/** What the demo links to. */
export const PAGES = [...GAMES, ARCADE];

export type Page = (typeof PAGES)[number];

export const pageOf = (id: string | undefined): Page =>
  PAGES.find((page) => page.id === id) ?? GAMES[0];

/** What a site owner has chosen. */
export interface Choices {
  game: Page['id'];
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

/** The choices that a link makes. What it gets wrong is left at its default. */
export function choicesIn(query: URLSearchParams): Choices {
  const among = <T extends string>(name: string, known: readonly T[], fallback: T): T =>
    known.find((choice) => choice === query.get(name)?.trim().toLowerCase()) ?? fallback;
  return {
    game: among(
      'game',
      PAGES.map(({ id }) => id),
      GAMES[0].id,
    ),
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
