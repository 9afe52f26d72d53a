import type { Teaser } from '../components/games/teaser.js';

export const TEASERS = import.meta.glob<Teaser>('./*/teaser.ts', {
  base: '../components/games',
  import: 'teaser',
  eager: true,
});

export const teaserOf = (game: string): Teaser | undefined => TEASERS[`./${game}/teaser.ts`];
