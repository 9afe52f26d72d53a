import type { Mount } from './mount.js';

/** Each game is a chunk of its own, fetched when an element first asks for it. */
export const CATALOGUE: Record<string, () => Promise<{ mount: Mount }>> = {
  arkapong: () => import('./games/arkapong.js'),
  'maze-chase': () => import('./games/maze-chase.js'),
  'roll-a-ball': () => import('./games/roll-a-ball.js'),
  arcade: () => import('./games/arcade.js'),
};

export const USUAL_GAME = 'arkapong';
