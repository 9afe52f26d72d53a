import type { Perk } from '../perk.js';

export const nitro: Perk = {
  name: 'nitro',
  title: 'Nitro',
  line: 'Points count for 50% more, but balls are faster.',
  icon: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  color: 'red',
  most: 2,
  appeal: 7,
  speed: (_, copies) => 1 + 0.1 * copies,
  worth: (_, copies) => 1 + 0.5 * copies,
};
