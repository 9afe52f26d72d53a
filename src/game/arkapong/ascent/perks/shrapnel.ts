import { chance } from '../../../core/random.js';
import { shoot } from '../acts.js';
import type { Perk } from '../perk.js';

export const shrapnel: Perk = {
  name: 'shrapnel',
  title: 'Shrapnel',
  line: 'Some broken bricks shoot the brick behind them.',
  icon: 'M15 8h6v8h-6zM10 12H3M11 6L6 3M11 18l-5 3',
  color: 'yellow',
  most: 2,
  appeal: 3,
  onBreak(world, copies, { x, y }) {
    if (chance(world, 0.35 * copies)) shoot(world, y, x);
  },
};
