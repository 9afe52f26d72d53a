import { faceX } from '../../paddles.js';
import { shoot } from '../acts.js';
import type { Perk } from '../perk.js';

export const volley: Perk = {
  name: 'volley',
  title: 'Volley',
  line: 'Each return fires a bolt from both ends of the paddle.',
  icon: 'M20 4v16M15 5H4M15 19H4M12 12h.1',
  color: 'yellow',
  most: 2,
  appeal: 4,
  onReturn(world, copies) {
    const { y, length } = world.paddles.right;
    for (let round = 0; round < copies; round++)
      for (const end of [-1, 1])
        shoot(world, y + (end * length) / 2, faceX(world, 'right') - 3 * round);
  },
};
