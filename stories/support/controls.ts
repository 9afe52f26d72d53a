/** The types give the table of props. These mend the controls that cannot be guessed from a type. */
import type { ArgTypes } from '@storybook/react-vite';
import { DIFFICULTIES } from '../../src/game/core/rules.js';
import { HIDEABLES, LAYOUTS, LOCKS, THEMES } from '../../src/store/types.js';

type Control = Partial<ArgTypes[string]>;

export const oneOf = (options: readonly unknown[]): Control => ({ control: 'select', options });

/** A slider, since a number field starts at 0, and clamps each digit as it is typed. */
export const range = (min: number, max: number): Control => ({
  control: { type: 'range', min, max, step: 1 },
});

/** A type that is too long for the table gets a short name. */
const typed = (summary: string, control: Control): Control => ({
  ...control,
  table: { type: { summary } },
});

export const callback = (detail: string, description?: string): Control => ({
  control: false,
  table: { category: 'Callbacks', type: { summary: `({ ${detail} }) => void` } },
  ...(description && { description }),
});

export const placingControls = {
  className: { control: 'text', description: 'For the outermost element.' },
  style: typed('CSSProperties', {
    control: 'object',
    description: 'For the outermost element. It may set `--arkapong-*` variables.',
  }),
} satisfies Record<string, Control>;

/** Of the games, the arcade and the editor. */
export const embedControls = {
  ...placingControls,
  theme: oneOf(THEMES),
  storageKey: { control: 'text' },
  shareUrl: { control: 'text' },
  messages: typed('{ [name]: string }', { control: 'object' }),
  onError: callback('game, error'),
} satisfies Record<string, Control>;

/** Of the props that every game and the arcade take. */
export const gameControls = (modes: readonly string[]): Record<string, Control> => ({
  ...embedControls,
  difficulty: oneOf(DIFFICULTIES),
  layout: oneOf(LAYOUTS),
  mode: oneOf(['classic', ...modes]),
  modes: typed('"all" | Mode[]', oneOf(['all'])),
  replay: { control: 'text' },
  // Only the sample server answers here.
  server: { control: false },
  room: { control: 'text' },
  lives: range(1, 99),
  seconds: range(1, 7200),
  onBeforeStart: callback('game, mode'),
  keys: typed('{ [action]: string[] }', { control: 'object' }),
  locked: typed('Lock[]', { control: 'inline-check', options: LOCKS }),
  hide: typed('Hideable[]', { control: 'inline-check', options: HIDEABLES }),
  sprites: typed('{ ball, block, player, chaser, cube }', { control: 'object' }),
  // An object control starts as `{}`, which is no list. The story of `scores` has one.
  scores: typed('{ name, score }[]', { control: false }),
  board: { control: false },
  token: { control: false },
  slots: typed('{ title, gameOver }', {
    control: false,
    description: 'Your own content on the title screen and under the final score.',
  }),
  controller: typed('(state) => input', { control: false }),
  onEvent: callback('game, tick, event'),
  onGameOver: callback('game, score, won, replay, …', 'A game has ended.'),
  onModeChange: callback('game, mode'),
  onReplayChange: callback('game, replay, mode, setup'),
  onRoomChange: callback('game, room, seat, players'),
  onScoreChange: callback('game, score', 'The score has changed.'),
  onSettingsChange: callback('game, settings'),
  onStatusChange: callback('game, status', 'It is now `ready`, `playing`, `paused` or `over`.'),
});
