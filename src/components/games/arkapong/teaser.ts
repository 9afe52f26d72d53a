import type { Teaser } from '../teaser.js';

export const teaser: Teaser = {
  title: 'Arkapong',
  attributes: {
    options: 'text',
    columns: 'number',
    rows: 'number',
    level: 'number',
    levels: 'text',
  },
  strokes: [
    'M2 4v7M16 2h6v2h-6zM24 2h6v2h-6zM6 18h6v2h-6z',
    'M22 19l1-1m2-1l1-1m2-1l1-1',
    'M38 10v6M32 12h.1',
  ],
};
