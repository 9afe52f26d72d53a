import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { addPoints } from '../../multiplier.js';
import { faceX } from '../../paddles.js';
import type { Perk } from '../perk.js';

/** Cells a second. */
const SPEED = 15;
const POINTS = 45;

export const coins: Perk = {
  name: 'coins',
  title: 'Coins',
  line: 'Bricks fall as coins. Catch them for points.',
  icon: 'M12 3a9 9 0 1 0 .1 0zM12 8v8',
  color: 'yellow',
  most: 3,
  appeal: 12,
  onBreak(world, _, { x, y }) {
    world.coins = [...world.coins, { id: world.nextId++, x, y }];
  },
  onTick(world, copies) {
    if (world.coins.length === 0) return;
    const { y, length } = world.paddles.right;
    const moved = world.coins.map((coin) => ({ ...coin, x: coin.x + SPEED / TICKS_PER_SECOND }));
    world.coins = moved.filter(({ x }) => x < faceX(world, 'right'));
    for (const coin of moved) {
      if (coin.x < faceX(world, 'right') || Math.abs(coin.y - y) > length / 2 + 1) continue;
      addPoints(world, coin, POINTS * copies);
      world.events.push({ type: 'coin', x: coin.x, y: coin.y });
    }
  },
};
