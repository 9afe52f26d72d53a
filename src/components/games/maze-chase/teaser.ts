import type { Teaser } from '../teaser.js';

export const teaser: Teaser = {
  title: 'Maze Chase',
  attributes: { maze: 'text', level: 'number', lastLevel: 'number' },
  strokes: [
    'M2 2h36v18H2zM7 5h10m6 0h10M7 17h10m6 0h10',
    'M26 11h.1m3 0h.1m3 0h.1m3 0h.1',
    'M22 11h.1',
  ],
};
