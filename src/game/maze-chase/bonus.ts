import { wholeBetween } from '../core/random.js';
import { seconds } from '../core/rules.js';
import { centreOfTile } from './grid.js';
import { forLevel, scaledDots } from './levels.js';
import { award } from './score.js';
import { touches } from './travel.js';
import type { World } from './world.js';

const POINTS_BY_LEVEL = [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000];
const AFTER_DOTS = [70, 170];
const REMEMBERED = 4;

export const bonusPoints = (level: number): number => forLevel(POINTS_BY_LEVEL, level);

/** Call after each dot. */
export function offerBonus(world: World): void {
  const { layout } = world;
  const eaten = layout.dotCount - world.dotsLeft;
  if (!AFTER_DOTS.some((dots) => scaledDots(world, dots) === eaten)) return;
  const place = centreOfTile(layout, layout.bonusTile);
  world.bonus = { ...place, points: bonusPoints(world.level) };
  world.bonusTicks = wholeBetween(world, seconds(9), seconds(10));
  world.events.push({ type: 'bonusShown', ...place });
}

export function settleBonus(world: World): void {
  const { bonus } = world;
  if (!bonus) return;
  const isEaten = touches(world.layout, world.player, bonus);
  if (isEaten) {
    award(world, 'bonus', bonus.points, bonus);
    world.bonusesEaten = [...world.bonusesEaten, bonus.points].slice(-REMEMBERED);
  }
  if (isEaten || --world.bonusTicks <= 0) world.bonus = null;
}
