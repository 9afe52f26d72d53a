/** What a hit does to a brick: cracks, capsules and explosions. */
import { centreOf, fold, overlaps, squareAround } from '../../core/geometry.js';
import { seconds, TICKS_PER_SECOND } from '../../core/rules.js';
import { addPoints, extendStreak } from '../multiplier.js';
import { split } from '../splitter.js';
import { stepWind } from '../wind.js';
import { ballBox } from '../world.js';
import { dropCapsule } from './capsules.js';
import { BRICK_SIDE } from './legend.js';
import { bricksNear, hasSlidingBrick, withBrick } from './nearby.js';
import { givePower } from './powers.js';
import { isBreakable, type Brick, type CampaignBall, type CampaignWorld } from './world.js';

const POINTS_PER_HIT = 10;
export const HITS_PER_STEP = 4;
/** So that a chain is seen to ripple. */
const FUSE_TICKS = 6;
/** Cells a second. */
const SLIDE_SPEED = 3.5;
/** A brick that heals gets back one hit after this long without another. */
const HEAL_TICKS = seconds(4);
const HEAL_CHECK_TICKS = seconds(0.5);

export function report(
  world: CampaignWorld,
  type: 'brickCrack' | 'brickBreak' | 'steelHit',
  brick: Brick,
): void {
  const { kind, shade, x, y, width, height } = brick;
  world.events.push({ type, kind, shade, x, y, width, height });
}

/** Removes a brick and triggers its effects. It awards no points. */
export function removeBrick(world: CampaignWorld, brick: Brick): void {
  const centre = centreOf(brick);
  world.bricks = withBrick(world.bricks, brick);
  report(world, 'brickBreak', brick);
  dropCapsule(world, brick);
  if (brick.kind === 'explosive')
    world.fuses = [...world.fuses, { ...centre, tick: world.tick + FUSE_TICKS }];
  if (brick.kind === 'wind') {
    stepWind(world, centre);
    if (world.wind !== 'none') givePower(world, 'wind');
  }
}

function changeBrick(world: CampaignWorld, brick: Brick, changes: Partial<Brick>): void {
  const changed = { ...brick, ...changes, ...(brick.isHidden && { isHidden: false }) };
  world.bricks = withBrick(world.bricks, brick, changed);
}

/** A hit on a brick that never breaks. */
export function strikeSteel(world: CampaignWorld, brick: Brick): void {
  if (brick.isHidden) changeBrick(world, brick, {});
  report(world, 'steelHit', brick);
}

/** The player's hit on a brick that can be broken. */
export function damageBrick(world: CampaignWorld, brick: Brick, hits = 1): void {
  const isCracked = hits < brick.hitsLeft;
  // A crack that will heal is no progress, so it does not put off the seeker.
  if (!isCracked || !brick.heals) world.hitTick = world.tick;
  if (isCracked) {
    const wound = brick.heals && { healTick: world.tick + HEAL_TICKS };
    changeBrick(world, brick, { hitsLeft: brick.hitsLeft - hits, ...wound });
    report(world, 'brickCrack', brick);
  } else {
    removeBrick(world, brick);
    addPoints(world, centreOf(brick), POINTS_PER_HIT * brick.strength);
  }
  extendStreak(world, HITS_PER_STEP);
}

export function healBricks(world: CampaignWorld): void {
  if (world.tick % HEAL_CHECK_TICKS > 0) return;
  for (const brick of world.bricks) {
    const { healTick = Infinity, hitsLeft, strength } = brick;
    if (healTick <= world.tick && hitsLeft < strength)
      changeBrick(world, brick, { hitsLeft: hitsLeft + 1, healTick: world.tick + HEAL_TICKS });
  }
}

export function noteHit(world: CampaignWorld, ball: CampaignBall): void {
  ball.hasScored = true;
  ball.busyTick = world.tick;
}

/** Returns whether the ball bounces. A fireball goes through all that can be broken. */
export function hitBrick(world: CampaignWorld, ball: CampaignBall, brick: Brick): boolean {
  if (!isBreakable(brick)) {
    strikeSteel(world, brick);
    return true;
  }
  const burns = !!world.powers.fireball;
  noteHit(world, ball);
  damageBrick(world, brick, burns ? brick.hitsLeft : 1);
  if (brick.kind === 'splitter') split(world, ball);
  return !burns;
}

/** A ball comes out of the other portal as a new ball, so that nothing is drawn between the two. */
export function enterPortal(world: CampaignWorld, ball: CampaignBall, portal: Brick): void {
  const twin = world.bricks.find(
    ({ id, kind, shade }) => kind === 'portal' && shade === portal.shade && id !== portal.id,
  ) as Brick;
  const to = centreOf(twin);
  world.events.push({ type: 'portal', ...centreOf(portal), to });
  Object.assign(ball, to, { id: world.nextId++ });
}

/** An explosion breaks the eight bricks around it outright, but for steel. */
export function burnFuses(world: CampaignWorld): void {
  if (world.fuses.length === 0) return;
  const due = world.fuses.filter(({ tick }) => tick <= world.tick);
  world.fuses = world.fuses.filter(({ tick }) => tick > world.tick);
  for (const { x, y } of due) {
    world.events.push({ type: 'explosion', x, y });
    const blast = squareAround({ x, y }, 2 * BRICK_SIDE);
    for (const brick of bricksNear(world.bricks, { x, y }, BRICK_SIDE)) {
      if (isBreakable(brick) && overlaps(brick, blast)) damageBrick(world, brick, brick.hitsLeft);
    }
  }
}

/** One that slides into a ball breaks on it, so that no ball is ever squeezed. */
export function slideBricks(world: CampaignWorld): void {
  if (!hasSlidingBrick(world.bricks)) return;
  const distance = (world.levelTicks / TICKS_PER_SECOND) * SLIDE_SPEED;
  world.bricks = world.bricks.map((brick) => {
    const { rail } = brick;
    return rail
      ? { ...brick, y: fold(rail.start + rail.way * distance, rail.min, rail.max) }
      : brick;
  });
  for (const brick of world.bricks) {
    const ball = brick.rail && world.balls.find((ball) => overlaps(ballBox(ball), brick));
    if (ball && hitBrick(world, ball, brick))
      ball.vy = Math.abs(ball.vy) * (ball.y < centreOf(brick).y ? -1 : 1);
  }
}
