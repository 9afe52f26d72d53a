import { centreOf } from '../../../core/geometry.js';
import { shuffled } from '../../../core/shuffle.js';
import { bricksAround, show, strike } from '../acts.js';
import type { Perk } from '../perk.js';

/** The side of the square that it jumps within, in cells. */
const REACH = 16;

export const lightning: Perk = {
  name: 'lightning',
  title: 'Lightning',
  line: 'Each hit jumps to another brick.',
  icon: 'M14 2L5 14h6l-1 8 9-12h-6z',
  color: 'yellow',
  isRare: true,
  most: 3,
  appeal: 4,
  onHit(world, copies, ball, struck) {
    const others = bricksAround(world, ball, REACH).filter(({ id }) => id !== struck.id);
    for (const brick of shuffled(world, others).slice(0, copies)) {
      show(world, 'lightning', ball, centreOf(brick));
      strike(world, brick);
    }
  },
};
