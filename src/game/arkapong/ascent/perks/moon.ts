import { overlaps, squareAround, type Point } from '../../../core/geometry.js';
import { cosineOfTurn, sineOfTurn } from '../../../core/trigonometry.js';
import { bricksAround, strike } from '../acts.js';
import type { Perk } from '../perk.js';
import type { AscentWorld } from '../world.js';

const STRIKE_TICKS = 5;
const ORBIT = { cells: 2.6, ticks: 45 };

/** They go with the oldest ball. */
export function moonsOf({ balls: [ball], tick }: AscentWorld, copies: number): Point[] {
  return Array.from({ length: ball ? copies : 0 }, (_, index) => {
    const turns = tick / ORBIT.ticks + index / copies;
    const { x = 0, y = 0 } = ball ?? {};
    return { x: x + ORBIT.cells * cosineOfTurn(turns), y: y + ORBIT.cells * sineOfTurn(turns) };
  });
}

export const moon: Perk = {
  name: 'moon',
  title: 'Moon',
  line: 'A moon circles your ball, and hits what it touches.',
  icon: 'M15 3a9 9 0 1 0 6 12A8 8 0 0 1 15 3z',
  color: 'blue',
  isRare: true,
  most: 2,
  appeal: 4,
  onTick(world, copies) {
    if (world.tick % STRIKE_TICKS > 0) return;
    for (const place of moonsOf(world, copies)) {
      const [brick] = bricksAround(world, place, 1);
      if (brick) strike(world, brick);
      else if (world.boss && overlaps(squareAround(place, 1), world.boss))
        strike(world, world.boss);
    }
  },
};
