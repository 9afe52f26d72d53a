import type { Perk } from '../perk.js';

export const bargain: Perk = {
  name: 'bargain',
  title: 'Bargain',
  line: 'Points count for 70% more, but it costs a life.',
  icon: 'M12 3v18M4 7h16M4 7l-2 8h5zM20 7l2 8h-5zM8 21h8',
  color: 'violet',
  most: 1,
  appeal: 7,
  isOffered: ({ lives }) => lives > 1,
  onTake: (world) => world.lives--,
  worth: () => 1.7,
};
