/** The arcade's list: the one place in the components that knows of every game. */
import type { Drawing } from '../arena/Picture.js';
import { ARKAPONG_POSTER } from '../arkapong/poster.js';
import type { GameDefinition } from '../definition.js';
import { MAZE_CHASE_POSTER } from '../maze-chase/poster.js';
import { ROLL_A_BALL_POSTER } from '../roll-a-ball/poster.js';

export interface Listing {
  readonly id: string;
  /** The same as the game's own `<id>.title`, which is not loaded yet. */
  readonly title: string;
  readonly poster: Drawing;
  load(): Promise<GameDefinition>;
}

export const LISTINGS: readonly Listing[] = [
  {
    id: 'arkapong',
    title: 'Arkapong',
    poster: ARKAPONG_POSTER,
    load: async () => (await import('../arkapong/definition.js')).ARKAPONG,
  },
  {
    id: 'maze-chase',
    title: 'Maze Chase',
    poster: MAZE_CHASE_POSTER,
    load: async () => (await import('../maze-chase/definition.js')).MAZE_CHASE,
  },
  {
    id: 'roll-a-ball',
    title: 'Roll a Ball',
    poster: ROLL_A_BALL_POSTER,
    load: async () => (await import('../roll-a-ball/definition.js')).ROLL_A_BALL,
  },
];
