import { explode } from '../acts.js';
import type { Perk } from '../perk.js';

export const dynamite: Perk = {
  name: 'dynamite',
  title: 'Dynamite',
  line: 'Every tenth brick that breaks explodes.',
  icon: 'M4 16l9-9 4 4-9 9zM15 9q1-4 4-4M21 2v1M22 6h.1',
  color: 'red',
  isRare: true,
  most: 3,
  appeal: 4,
  onBreak(world, copies, at) {
    if (world.breaks % (11 - copies) === 0) explode(world, at);
  },
};
