/** What perks do to the arena. */
import { centreOf, magnitude, overlaps, squareAround, type Point } from '../../core/geometry.js';
import { pick } from '../../core/random.js';
import { seconds } from '../../core/rules.js';
import { hurtBoss } from '../campaign/boss.js';
import { damageBrick } from '../campaign/bricks.js';
import { targetsOf } from '../campaign/help.js';
import { bricksNear } from '../campaign/nearby.js';
import { isBreakable, type Boss, type Brick } from '../campaign/world.js';
import { faceX } from '../paddles.js';
import type { AscentWorld } from './world.js';

const FUSE_TICKS = 6;

/** Shows the perk's sign where it has acted, and a bolt to any other place that it has reached. */
export function show(world: AscentWorld, perk: string, { x, y }: Point, to?: Point): void {
  world.events.push({ type: 'perk', perk, x, y, ...(to && { to }) });
}

/** Whether it is time for what happens every `period` seconds of a floor. */
export const isDue = ({ levelTicks }: AscentWorld, period: number): boolean =>
  levelTicks % seconds(period) === 0;

export function explode(world: AscentWorld, { x, y }: Point): void {
  world.fuses = [...world.fuses, { x, y, tick: world.tick + FUSE_TICKS }];
}

export function shoot(world: AscentWorld, y: number, x = faceX(world, 'right')): void {
  world.bolts = [...world.bolts, { x, y }];
}

export function strike(world: AscentWorld, target: Boss | Brick, hits = 1): void {
  if (target.kind === 'boss') hurtBoss(world, centreOf(target), hits);
  else damageBrick(world, target, hits);
}

/** An explosion breaks only bricks, so a boss takes two hits instead. */
export function blowUp(world: AscentWorld, target: Boss | Brick): void {
  if (target.kind === 'boss') strike(world, target, 2);
  else explode(world, centreOf(target));
}

/** The breakable bricks that touch a square around a point. */
export function bricksAround(world: AscentWorld, at: Point, side: number): Brick[] {
  const area = squareAround(at, side);
  return bricksNear(world.bricks, at, side / 2).filter(
    (brick) => isBreakable(brick) && overlaps(brick, area),
  );
}

/** The boss, or else any brick that can break. */
export const anyTarget = (world: AscentWorld): Boss | Brick | undefined =>
  pick(world, targetsOf(world));

export function nearestTarget(world: AscentWorld, { x, y }: Point): Point | undefined {
  let [nearest, least]: [Point | undefined, number] = [undefined, Infinity];
  for (const target of targetsOf(world)) {
    const centre = centreOf(target);
    const distance = magnitude(centre.x - x, centre.y - y);
    if (distance < least) [nearest, least] = [centre, distance];
  }
  return nearest;
}
