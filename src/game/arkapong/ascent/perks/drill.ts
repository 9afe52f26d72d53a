import type { Perk } from '../perk.js';

export const drill: Perk = {
  name: 'drill',
  title: 'Drill',
  line: 'After each return, the ball goes through two bricks.',
  icon: 'M2 12h19M16 7l5 5-5 5M7 4v5M7 15v5M12 4v5M12 15v5',
  color: 'accent',
  isRare: true,
  most: 3,
  appeal: 4,
  onReturn: (_, copies, ball) => (ball.pierces = 2 * copies),
};
