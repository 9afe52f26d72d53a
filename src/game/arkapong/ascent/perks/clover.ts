import { chance, pick } from '../../../core/random.js';
import { addCapsule } from '../../campaign/capsules.js';
import type { Perk } from '../perk.js';

const GIFTS = ['wide', 'multiball', 'laser', 'fireball', 'shield', 'slow'] as const;

export const clover: Perk = {
  name: 'clover',
  title: 'Clover',
  line: 'More bricks drop good capsules.',
  icon: 'M12 12C2 12 6 2 12 8c6-6 10 4 0 4 10 0 4 10 0 3-4 7-10-3 0-3zM12 15v7',
  color: 'green',
  most: 2,
  appeal: 8,
  onBreak(world, copies, at) {
    if (chance(world, 0.07 * copies)) addCapsule(world, pick(world, GIFTS) ?? 'wide', at);
  },
};
