import type { Perk } from '../perk.js';

export const heart: Perk = {
  name: 'heart',
  title: 'Heart',
  line: 'One more life.',
  icon: 'M12 20C1 13 3 5 8 5q2.8 0 4 3 1.2-3 4-3c5 0 7 8-4 15z',
  color: 'red',
  most: 4,
  appeal: 9,
  onTake: (world) => world.lives++,
};
