/** What keeps a level from stalling: a seeker for the last bricks, and the recall of a trapped ball. */
import { centreOf, magnitude, type Point } from '../../core/geometry.js';
import { seconds, TICKS_PER_SECOND } from '../../core/rules.js';
import { DEFAULT_COLUMNS } from '../create.js';
import { faceX } from '../paddles.js';
import { addBallToServe } from './balls.js';
import { woundBoss } from './boss.js';
import { removeBrick } from './bricks.js';
import { scaleOf } from './build.js';
import { isBreakable, type Boss, type Brick, type CampaignWorld } from './world.js';

/** How long the player may go without a hit. Less, when only a few bricks are left to chase. */
const PATIENCE = { ticks: seconds(10), atTheEndTicks: seconds(6), lastBricks: 5 };
const TRAPPED_TICKS = seconds(10);
/** Cells a second. */
const SEEKER_SPEED = 24;

/** What must be destroyed to clear the level. */
export const targetsOf = ({ boss, bricks }: CampaignWorld): readonly (Boss | Brick)[] =>
  boss ? [boss] : bricks.filter(isBreakable);

function distanceTo(from: Point, target: Boss | Brick): number {
  const { x, y } = centreOf(target);
  return magnitude(x - from.x, y - from.y);
}

/** It flies over everything to the nearest target. A brick that it breaks does not reset the stall timer. */
function moveSeeker(world: CampaignWorld, seeker: Point, targets: readonly (Boss | Brick)[]): void {
  const target = targets.reduce((a, b) => (distanceTo(seeker, b) < distanceTo(seeker, a) ? b : a));
  const { x, y } = centreOf(target);
  const share = (SEEKER_SPEED * scaleOf(world)) / TICKS_PER_SECOND / distanceTo(seeker, target);
  if (share < 1) {
    world.seeker = { x: seeker.x + (x - seeker.x) * share, y: seeker.y + (y - seeker.y) * share };
    return;
  }
  world.seeker = null;
  if (target.kind === 'boss') woundBoss(world, seeker, 1);
  else removeBrick(world, target);
}

export function runSeeker(world: CampaignWorld): void {
  const waited = world.tick - world.hitTick;
  if (!world.seeker && waited < PATIENCE.atTheEndTicks) return;
  const targets = targetsOf(world);
  if (targets.length === 0) return;
  if (world.seeker) return moveSeeker(world, world.seeker, targets);
  const isAtTheEnd = !world.boss && targets.length <= PATIENCE.lastBricks;
  if (world.balls.length === 0 || (!isAtTheEnd && waited < PATIENCE.ticks)) return;
  world.seeker = { x: faceX(world, 'right'), y: world.paddles.right.y };
  world.events.push({ type: 'seeker', ...world.seeker });
}

/** A ball that for a long time has hit only steel, portals and walls comes back to the paddle. */
export function recallTrappedBalls(world: CampaignWorld): void {
  // A longer arena takes longer to cross.
  const patience = TRAPPED_TICKS * Math.max(1, world.columns / DEFAULT_COLUMNS / scaleOf(world));
  for (const ball of world.balls) {
    if (world.tick - (ball.busyTick ?? world.tick) < patience) continue;
    world.balls = world.balls.filter((other) => other !== ball);
    world.events.push({ type: 'recall', x: ball.x, y: ball.y });
    addBallToServe(world);
  }
}
