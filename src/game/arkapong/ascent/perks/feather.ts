import type { Perk } from '../perk.js';

/** In cells. */
const REACH = 12;

export const feather: Perk = {
  name: 'feather',
  title: 'Feather',
  line: 'Balls slow down as they come near you.',
  icon: 'M4 20L16 8M7 16Q5 4 20 4q0 15-13 12',
  color: 'blue',
  most: 2,
  appeal: 10,
  speed: ({ columns }, copies, { x, vx }) =>
    vx > 0 && x > columns - REACH ? 1 - 0.22 * copies : 1,
};
