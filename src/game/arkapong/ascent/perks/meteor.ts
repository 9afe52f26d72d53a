import { centreOf } from '../../../core/geometry.js';
import { anyTarget, blowUp, isDue, show } from '../acts.js';
import type { Perk } from '../perk.js';

export const meteor: Perk = {
  name: 'meteor',
  title: 'Meteor',
  line: 'Now and then, a meteor falls on the bricks.',
  icon: 'M8 11a5 5 0 1 0 .1 0zM6 11.5L14 3M12 12l9-9M12.5 18L21 10',
  color: 'orange',
  isRare: true,
  most: 2,
  appeal: 4,
  onTick(world, copies) {
    const target = isDue(world, 8 / copies) && anyTarget(world);
    if (!target) return;
    const { x, y } = centreOf(target);
    show(world, 'meteor', { x: x + 6, y: 0 }, { x, y });
    blowUp(world, target);
  },
};
