import { addBalls } from '../../campaign/balls.js';
import type { Perk } from '../perk.js';

export const triplets: Perk = {
  name: 'triplets',
  title: 'Triplets',
  line: 'Each serve is three balls.',
  icon: 'M12 4a2.5 2.5 0 1 0 .1 0zM6 14a2.5 2.5 0 1 0 .1 0zM18 14a2.5 2.5 0 1 0 .1 0z',
  color: 'accent',
  most: 2,
  appeal: 8,
  onServe(world, copies) {
    for (let round = 0; round < copies; round++) addBalls(world);
  },
};
