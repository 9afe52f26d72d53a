import { centreOf } from '../../../core/geometry.js';
import { anyTarget, show, strike } from '../acts.js';
import type { Perk } from '../perk.js';

export const quake: Perk = {
  name: 'quake',
  title: 'Quake',
  line: 'A hit on the far wall shakes three bricks loose.',
  icon: 'M2 12h4l3-8 5 16 3-8h5',
  color: 'orange',
  most: 2,
  appeal: 3,
  onWall(world, copies, ball, isFar) {
    for (let count = 0; isFar && count < 3 * copies; count++) {
      const target = anyTarget(world);
      if (!target) return;
      show(world, 'quake', ball, centreOf(target));
      strike(world, target);
    }
  },
};
