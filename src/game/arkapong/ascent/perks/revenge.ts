import { centreOf } from '../../../core/geometry.js';
import { anyTarget, blowUp, show } from '../acts.js';
import type { Perk } from '../perk.js';

export const revenge: Perk = {
  name: 'revenge',
  title: 'Revenge',
  line: 'Each ball that you lose blows up a part of the wall.',
  icon: 'M12 3a8 8 0 0 0-5 14v4h10v-4a8 8 0 0 0-5-14zM9 11v1M15 11v1',
  color: 'violet',
  most: 1,
  appeal: 3,
  onBallLost(world) {
    const target = anyTarget(world);
    if (!target) return;
    show(world, 'revenge', centreOf(target));
    blowUp(world, target);
  },
};
