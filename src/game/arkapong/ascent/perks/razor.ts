import type { Perk } from '../perk.js';

export const razor: Perk = {
  name: 'razor',
  title: 'Razor',
  line: 'Points count for 60% more, but your paddle is shorter.',
  icon: 'M4 20L20 4v6L10 20z',
  color: 'violet',
  most: 2,
  appeal: 7,
  length: (copies) => 1 - 0.2 * copies,
  worth: (_, copies) => 1 + 0.6 * copies,
};
