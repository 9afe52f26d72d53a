import { clamp, type Point } from '../../../core/geometry.js';
import { isBad } from '../../campaign/capsules.js';
import type { Perk } from '../perk.js';

/** Cells a tick. */
const PULL = 0.14;

export const magnet: Perk = {
  name: 'magnet',
  title: 'Magnet',
  line: 'Coins and good capsules drift to your paddle.',
  icon: 'M6 4v9a6 6 0 0 0 12 0V4M3.5 8h5M15.5 8h5',
  color: 'red',
  most: 1,
  appeal: 4,
  onTick(world) {
    const { y } = world.paddles.right;
    const pulled = <Thing extends Point>(thing: Thing): Thing => ({
      ...thing,
      y: thing.y + clamp(y - thing.y, -PULL, PULL),
    });
    world.coins = world.coins.map(pulled);
    world.capsules = world.capsules.map((each) => (isBad(each.kind) ? each : pulled(each)));
  },
};
