import { shuffled } from '../../../core/shuffle.js';
import type { Perk } from '../perk.js';

export const powder: Perk = {
  name: 'powder',
  title: 'Powder',
  line: 'Each floor has five more explosive bricks.',
  icon: 'M11 8a7 7 0 1 0 .1 0zM15 9l3-3M21 3h.1',
  color: 'red',
  most: 2,
  appeal: 4,
  onFloor(world, copies) {
    const plain = world.bricks.filter(
      ({ kind, capsule }) => !capsule && (kind === 'plain' || kind === 'tough'),
    );
    const chosen = shuffled(world, plain).slice(0, 5 * copies);
    world.bricks = world.bricks.map((brick) =>
      chosen.includes(brick) ? { ...brick, kind: 'explosive', strength: 1, hitsLeft: 1 } : brick,
    );
  },
};
