import { optionsWhere } from '../src/game/arkapong/options.js';
import { CLASSIC, DAILY } from '../src/game/core/rules.js';
import { ARCADE, GAMES, type GameId, type ModeOf } from '../src/games.js';
import type { ArkapongOptions, Difficulty } from '../src/index.js';
import type { Preferences } from '../src/store/storage/preferences.js';
import type { GameLayout, Lock, Theme } from '../src/store/types.js';

/** What the demo links to. */
export const PAGES = [...GAMES, ARCADE];

export type Page = (typeof PAGES)[number];

export const pageOf = (id: string | undefined): Page =>
  PAGES.find((page) => page.id === id) ?? GAMES[0];

export const modesOf = (page: Page['id']): ModeOf[] => {
  const games = GAMES.filter(({ id }) => page === id || page === ARCADE.id);
  return [CLASSIC, ...new Set(games.flatMap((game) => game.modes))];
};

/** What a site can build beside a plain game. */
export const EXAMPLES = ['contest', 'gallery', 'snake'] as const;

export type Example = (typeof EXAMPLES)[number];

/** What a visitor has chosen. Each has the same name in the address. */
export interface Choices {
  game: Page['id'];
  /** The game on show in the arcade. */
  play: GameId | null;
  editor: boolean;
  example: Example | null;
  mode: ModeOf;
  /** Players may pick no other mode. */
  only: boolean;
  /** These two hold for this tab. Null follows the player's stored settings. */
  theme: Theme | null;
  difficulty: Difficulty | null;
  layout: GameLayout;
  locked: readonly Lock[];
  seed: number | null;
  options: ArkapongOptions;
  level: number;
  players: number;
  code: 'react' | 'html';
  /** Null is the language that the visitor last chose, or else the browser's. */
  lang: string | null;
}

export const PRESETS = {
  basic: optionsWhere(() => false),
  // With Grow alone the paddle soon fills the arena, and the game plays itself.
  lively: optionsWhere((name) => name !== 'growBlock' && name !== 'shrinkBlock'),
  everything: optionsWhere(() => true),
};

export const DEFAULTS: Choices = {
  game: GAMES[0].id,
  play: null,
  editor: false,
  example: null,
  mode: CLASSIC,
  only: false,
  theme: null,
  difficulty: null,
  layout: 'auto',
  locked: [],
  seed: null,
  options: PRESETS.lively,
  level: 1,
  players: 1,
  code: 'react',
  lang: null,
};

/** The choices as they are on screen. */
export type ShownChoices = Choices & { theme: Theme; difficulty: Difficulty };

export const withSettings = (choices: Choices, preferences: Preferences): ShownChoices => ({
  ...choices,
  theme: choices.theme ?? preferences.theme ?? 'dark',
  difficulty: choices.difficulty ?? preferences.difficulty ?? 'normal',
});

/** The choices that only one page has. */
const OWNERS: Partial<Record<keyof Choices, Page['id']>> = {
  play: ARCADE.id,
  options: 'arkapong',
  level: 'maze-chase',
  players: 'roll-a-ball',
};

export const hasChoice = (game: Page['id'], name: keyof Choices): boolean =>
  (OWNERS[name] ?? game) === game;

/** The modes that heed a choice, where not all do. */
const HEEDED_IN: Partial<Record<keyof Choices, (mode: ModeOf) => boolean>> = {
  options: (mode) => mode === CLASSIC || mode === 'versus',
  players: (mode) => mode === CLASSIC || mode === 'party',
  level: (mode) => mode !== DAILY,
  difficulty: (mode) => mode !== DAILY,
  seed: (mode) => mode !== DAILY,
};

/** Whether a choice makes any difference to the game and mode on show. */
export const matters = ({ game, mode }: Choices, name: keyof Choices): boolean =>
  hasChoice(game, name) && (HEEDED_IN[name]?.(mode) ?? true);

/** The changes that lead to a page's first screen. The shared choices follow from page to page. */
export function toPage(game: Page['id'], mode: ModeOf = CLASSIC): Partial<Choices> {
  const { play, options, level, players } = DEFAULTS;
  return { game, mode, editor: false, example: null, play, options, level, players };
}
