import { givePower, POWER_TICKS } from '../../campaign/powers.js';
import type { Perk } from '../perk.js';

export const net: Perk = {
  name: 'net',
  title: 'Net',
  line: 'On each floor, a net saves the first ball that you miss.',
  icon: 'M12 3l8 3q0 11-8 15Q4 17 4 6z',
  color: 'blue',
  most: 1,
  appeal: 10,
  onFloor: (world) => givePower(world, 'shield'),
  onTick(world) {
    if (world.powers.shield) world.powers = { ...world.powers, shield: POWER_TICKS.shield };
  },
};
