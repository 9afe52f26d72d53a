import type { Perk } from '../perk.js';

export const juggler: Perk = {
  name: 'juggler',
  title: 'Juggler',
  line: 'Each extra ball in play makes points count for a third more.',
  icon: 'M5 15a2 2 0 1 0 .1 0zM12 3a2 2 0 1 0 .1 0zM19 15a2 2 0 1 0 .1 0zM5 11q1-3 3-4M16 7q2 1 3 4',
  color: 'accent',
  most: 2,
  appeal: 7,
  worth: ({ balls }, copies) => 1 + (copies * Math.max(0, balls.length - 1)) / 3,
};
