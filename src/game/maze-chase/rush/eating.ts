/** What the player meets: dots, stars, bonuses and bats. */
import { seconds } from '../../core/rules.js';
import { BARE, cellAt, DOT, STAR, withCell } from '../food.js';
import { snapToTile } from '../grid.js';
import { touches } from '../travel.js';
import { halfAt, offerBonus, redraw, ROOST } from './maze.js';
import { isAwake, TOP_LEVEL, type Bat, type RushWorld } from './world.js';

const FRIGHT_TICKS = seconds(6);
/** Each catch makes the feast last this much longer. */
const CATCH_TICKS = seconds(0.1);
export const ROAMER_WAIT_TICKS = seconds(4);
const PROGRESS_PER_LEVEL = 30;
const POINTS = { star: 50, perBatInRow: 100 };

/** 10 at first, and 50 at the top speed. */
export const dotWorth = (level: number): number => 10 * (1 + Math.floor(level / 5));

function score(
  world: RushWorld,
  type: 'dot' | 'pellet' | 'bonus' | 'chaserCaught',
  points: number,
): void {
  world.score += points;
  world.events.push({ type, points, ...snapToTile(world.player) });
  if (world.level === TOP_LEVEL || ++world.progress < PROGRESS_PER_LEVEL) return;
  world.progress = 0;
  world.level++;
  world.events.push({ type: 'speedUp' });
}

export function eatFood(world: RushWorld): void {
  const { player, layout } = world;
  const cell = cellAt(world.tiles, player);
  if (cell === DOT || cell === STAR) world.tiles = withCell(world.tiles, player, BARE);
  if (cell === DOT) {
    const half = halfAt(player) as number;
    world.halfDots = world.halfDots.with(half, (world.halfDots[half] as number) - 1);
    score(world, 'dot', dotWorth(world.level));
    if (world.halfDots[half] === 0) offerBonus(world, half);
  } else if (cell === STAR) {
    Object.assign(world, { frightTicks: FRIGHT_TICKS, catches: 0 });
    for (const bat of world.chasers) bat.isBlue = isAwake(bat);
    score(world, 'pellet', POINTS.star);
  }

  const bonus = world.bonuses.find((each) => touches(layout, player, each));
  if (!bonus) return;
  world.bonuses = world.bonuses.filter((each) => each !== bonus);
  score(world, 'bonus', bonus.points);
  redraw(world, bonus.half);
}

function catchBat(world: RushWorld, bat: Bat): void {
  world.bestFeast = Math.max(world.bestFeast, ++world.catches);
  world.frightTicks += CATCH_TICKS;
  score(world, 'chaserCaught', POINTS.perBatInRow * world.catches);
  if (bat.job === 'train') world.chasers = world.chasers.filter((other) => other !== bat);
  else Object.assign(bat, ROOST, { waitTicks: ROAMER_WAIT_TICKS, isBlue: false });
}

/** Returns whether a bat has caught the player. One that is asleep or waking does no harm. */
export function meetBats(world: RushWorld): boolean {
  for (const bat of world.chasers) {
    if (!isAwake(bat) || !touches(world.layout, world.player, bat)) continue;
    if (!bat.isBlue) return true;
    catchBat(world, bat);
  }
  return false;
}
