import type { Teaser } from '../teaser.js';

export const teaser: Teaser = {
  title: 'Roll a Ball',
  attributes: { players: 'number', level: 'number' },
  strokes: ['M9 4h22l7 16H2z', 'M27 7l2 2-2 2-2-2zM22 13l2 2-2 2-2-2z', 'M31 16h.1'],
  // The game would ask for three.js only once it had come itself.
  prefetch: () => import('./scene/classic.js'),
};
