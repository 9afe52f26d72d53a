/** When each chaser leaves the house. */
import { seconds } from '../core/rules.js';
import { forLevel, scaledDots } from './levels.js';
import type { ChaserRole } from './types.js';
import type { World } from './world.js';

type DotLimits = Partial<Record<ChaserRole, number>>;

/** By level: dots eaten since the chaser before it left. */
const OPENING_DOTS: DotLimits[] = [{ flanker: 30, drifter: 60 }, { drifter: 50 }, {}];
/** Dots eaten since the life was lost. */
const LATER_DOTS: DotLimits = { ambusher: 7, flanker: 17, drifter: 32 };

export function releaseChasers(world: World): void {
  const patience = seconds(world.level < 5 ? 4 : 3);
  const limits = world.hasLostLifeInLevel ? LATER_DOTS : forLevel(OPENING_DOTS, world.level);
  for (const chaser of world.chasers) {
    if (!chaser.isWaiting) continue;
    const isDue = world.houseDots >= scaledDots(world, limits[chaser.role] ?? 0);
    if (!isDue && world.ticksWithoutDot < patience) return;
    chaser.isWaiting = false;
    if (!isDue) world.ticksWithoutDot = 0;
    if (!world.hasLostLifeInLevel) world.houseDots = 0;
  }
}
