import { seconds } from '../../../core/rules.js';
import { show } from '../acts.js';
import type { Perk } from '../perk.js';

export const bullseye: Perk = {
  name: 'bullseye',
  title: 'Bullseye',
  line: 'A return from the middle of your paddle is a fireball.',
  icon: 'M12 3a9 9 0 1 0 .1 0zM12 8.5a3.5 3.5 0 1 0 .1 0z',
  color: 'orange',
  isRare: true,
  most: 2,
  appeal: 4,
  onReturn(world, copies, ball) {
    const { y, length } = world.paddles.right;
    if (Math.abs(ball.y - y) > length / 8) return;
    const ticks = Math.max(seconds(0.8 + 0.5 * copies), world.powers.fireball ?? 0);
    world.powers = { ...world.powers, fireball: ticks };
    show(world, 'bullseye', ball);
  },
};
