import type { Perk } from '../perk.js';

export const spark: Perk = {
  name: 'spark',
  title: 'Hot start',
  line: 'The multiplier never falls below ×5.',
  icon: 'M4 20v-5M10 20v-9M16 20V7M22 20V3',
  color: 'orange',
  most: 1,
  appeal: 8,
  onTick(world) {
    world.multiplier = Math.max(5, world.multiplier);
  },
};
