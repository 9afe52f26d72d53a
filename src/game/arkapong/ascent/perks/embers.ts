import { centreOf } from '../../../core/geometry.js';
import { shuffled } from '../../../core/shuffle.js';
import { seconds } from '../../../core/rules.js';
import { bricksAround, strike } from '../acts.js';
import type { Perk } from '../perk.js';

const BURN_TICKS = seconds(1);

export const embers: Perk = {
  name: 'embers',
  title: 'Embers',
  line: 'Each hit leaves a fire that burns the bricks beside it.',
  icon: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0q0-3 3-6 0 3 2 3 0-6 2-10z',
  color: 'orange',
  isRare: true,
  most: 2,
  appeal: 5,
  onHit(world, _, __, brick) {
    world.flames = [...world.flames, { ...centreOf(brick), tick: world.tick + BURN_TICKS }];
  },
  onTick(world, copies) {
    const [flame] = world.flames;
    if (!flame || flame.tick > world.tick) return;
    world.flames = world.flames.slice(1);
    for (const brick of shuffled(world, bricksAround(world, flame, 4)).slice(0, 1 + copies))
      strike(world, brick);
  },
};
