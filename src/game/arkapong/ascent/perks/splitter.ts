import { addBalls } from '../../campaign/balls.js';
import { show } from '../acts.js';
import type { Perk } from '../perk.js';

export const splitter: Perk = {
  name: 'splitter',
  title: 'Splitter',
  line: 'Every fourth return sends out two more balls.',
  icon: 'M3 12h8l9-7M11 12h10M11 12l9 7',
  color: 'accent',
  most: 3,
  appeal: 9,
  onReturn(world, copies, ball) {
    if (world.returns % (5 - copies) > 0) return;
    addBalls(world);
    show(world, 'splitter', ball);
  },
};
