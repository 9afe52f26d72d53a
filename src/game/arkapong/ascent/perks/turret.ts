import { faceX } from '../../paddles.js';
import { isDue, shoot } from '../acts.js';
import type { Perk } from '../perk.js';

export const turret: Perk = {
  name: 'turret',
  title: 'Turret',
  line: 'Your paddle shoots by itself.',
  icon: 'M20 5v14M20 12h-6M9 12H7M3 12h.1',
  color: 'yellow',
  most: 3,
  appeal: 5,
  onTick(world, copies) {
    if (!isDue(world, 1.8 / copies)) return;
    shoot(world, world.paddles.right.y);
    world.events.push({ type: 'shot', x: faceX(world, 'right'), y: world.paddles.right.y });
  },
};
