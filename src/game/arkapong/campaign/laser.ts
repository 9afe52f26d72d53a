import { overlaps, type Box, type Point } from '../../core/geometry.js';
import { seconds } from '../../core/rules.js';
import { faceX } from '../paddles.js';
import { hurtBoss } from './boss.js';
import { damageBrick, strikeSteel } from './bricks.js';
import { bricksNear } from './nearby.js';
import { isBreakable, type CampaignWorld } from './world.js';

const RELOAD_TICKS = seconds(0.35);
/** In cells. A bolt goes as far in a tick, so it passes through nothing. */
const BOLT_LENGTH = 1.2;
const BOLT_WIDTH = 0.4;

export const boltBox = ({ x, y }: Point): Box => ({
  x,
  y: y - BOLT_WIDTH / 2,
  width: BOLT_LENGTH,
  height: BOLT_WIDTH,
});

/** Returns whether the bolt is spent. It flies over portals. */
function strike(world: CampaignWorld, bolt: Point): boolean {
  const box = boltBox(bolt);
  const brick = bricksNear(world.bricks, bolt, BOLT_LENGTH).findLast(
    (brick) => brick.kind !== 'portal' && overlaps(box, brick),
  );
  if (brick) {
    if (isBreakable(brick)) damageBrick(world, brick);
    else strikeSteel(world, brick);
  } else if (world.boss && overlaps(box, world.boss)) hurtBoss(world, bolt, 1);
  else return bolt.x < 1;
  return true;
}

export function runLaser(world: CampaignWorld, fires: boolean): void {
  if (fires && world.powers.laser && world.tick >= world.nextShotTick) {
    const muzzle = { x: faceX(world, 'right'), y: world.paddles.right.y };
    world.bolts = [...world.bolts, muzzle];
    world.nextShotTick = world.tick + RELOAD_TICKS;
    world.events.push({ type: 'shot', ...muzzle });
  }
  if (world.bolts.length === 0) return;
  world.bolts = world.bolts
    .map(({ x, y }) => ({ x: x - BOLT_LENGTH, y }))
    .filter((bolt) => !strike(world, bolt));
}
