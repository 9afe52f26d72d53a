import { POWER_TICKS } from '../../campaign/powers.js';
import type { Perk } from '../perk.js';

export const glue: Perk = {
  name: 'glue',
  title: 'Glue',
  line: 'Balls stick to your paddle, so that you can aim.',
  icon: 'M12 3q7 8 7 12a7 7 0 0 1-14 0q0-4 7-12z',
  color: 'violet',
  most: 1,
  appeal: 2,
  onTick(world) {
    world.powers = { ...world.powers, catch: POWER_TICKS.catch };
  },
};
