import { show, strike } from '../acts.js';
import type { Perk } from '../perk.js';

export const hammer: Perk = {
  name: 'hammer',
  title: 'Hammer',
  line: 'Each hit on a tough brick counts twice.',
  icon: 'M4 20l9-9M9 6l4-4 9 9-4 4z',
  color: 'blue',
  most: 2,
  appeal: 4,
  onHit(world, copies, ball, { id }) {
    const cracked = world.bricks.find((brick) => brick.id === id);
    if (!cracked) return;
    strike(world, cracked, copies);
    show(world, 'hammer', ball);
  },
};
