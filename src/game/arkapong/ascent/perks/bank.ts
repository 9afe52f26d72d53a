import { centreOf } from '../../../core/geometry.js';
import { explode, show } from '../acts.js';
import type { Perk } from '../perk.js';

export const bank: Perk = {
  name: 'bank',
  title: 'Bank shot',
  line: 'After a bounce off a side wall, the ball’s next hit explodes.',
  icon: 'M3 4h18M3 18l8-11 7 9M19 17a2 2 0 1 0 .1 0z',
  color: 'orange',
  isRare: true,
  most: 1,
  appeal: 5,
  onWall(world, _, ball, isFar) {
    if (isFar || ball.isCharged) return;
    ball.isCharged = true;
    show(world, 'bank', ball);
  },
  onHit(world, _, ball, brick) {
    if (ball.isCharged) explode(world, centreOf(brick));
    ball.isCharged = false;
  },
};
