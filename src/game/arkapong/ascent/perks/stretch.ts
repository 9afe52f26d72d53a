import type { Perk } from '../perk.js';

export const stretch: Perk = {
  name: 'stretch',
  title: 'Stretch',
  line: 'Your paddle is a third longer.',
  icon: 'M12 3v18M8 7l4-4 4 4M8 17l4 4 4-4',
  color: 'green',
  most: 3,
  appeal: 10,
  length: (copies) => 1 + copies / 3,
};
