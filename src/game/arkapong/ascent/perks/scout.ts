import { faceX } from '../../paddles.js';
import { isDue } from '../acts.js';
import type { Perk } from '../perk.js';

export const scout: Perk = {
  name: 'scout',
  title: 'Scout',
  line: 'Every few seconds, a seeker flies out and breaks a brick.',
  icon: 'M12 7a5 5 0 1 0 .1 0zM12 2v5M12 17v5M2 12h5M17 12h5',
  color: 'green',
  most: 2,
  appeal: 3,
  onTick(world, copies) {
    if (world.seeker || !isDue(world, 3 / copies)) return;
    world.seeker = { x: faceX(world, 'right'), y: world.paddles.right.y };
    world.events.push({ type: 'seeker', ...world.seeker });
  },
};
