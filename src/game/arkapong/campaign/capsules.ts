/** Capsules, which drift from broken bricks to the paddle. */
import { centreOf, overlaps, squareAround, type Point } from '../../core/geometry.js';
import { chance, pick } from '../../core/random.js';
import { TICKS_PER_SECOND } from '../../core/rules.js';
import { paddleBox } from '../paddles.js';
import type { CapsuleKind } from '../types.js';
import { addBalls } from './balls.js';
import { scaleOf } from './build.js';
import { givePower } from './powers.js';
import type { Brick, CampaignWorld, Capsule } from './world.js';

export const CAPSULE_SIDE = 1.8;
/** Cells a second. */
const DRIFT_SPEED = 11;
const MAX_LIVES = 9;
const POINTS = 25;

/** The odds that a plain brick has a surprise in it, and what that may be. */
const SURPRISE_ODDS = 0.08;
// prettier-ignore
const SURPRISES: readonly CapsuleKind[] = [
  'wide', 'wide', 'multiball', 'multiball', 'laser', 'laser', 'fireball', 'slow', 'catch', 'shield', 'narrow', 'fast',
];

export const isBad = (kind: CapsuleKind): boolean => kind === 'narrow' || kind === 'fast';

export function addCapsule(
  world: CampaignWorld,
  kind: CapsuleKind,
  { x, y }: Point,
  vx = DRIFT_SPEED * scaleOf(world),
  vy = 0,
): void {
  world.capsules = [...world.capsules, { id: world.nextId++, kind, x, y, vx, vy }];
}

export function dropCapsule(world: CampaignWorld, brick: Brick): void {
  const hasSurprise = !brick.capsule && brick.kind === 'plain' && chance(world, SURPRISE_ODDS);
  const kind = hasSurprise ? pick(world, SURPRISES) : brick.capsule;
  if (kind) addCapsule(world, kind, centreOf(brick));
}

function take(world: CampaignWorld, { kind, x, y }: Capsule): void {
  world.events.push({ type: isBad(kind) ? 'badCapsule' : 'capsule', kind, x, y });
  if (!isBad(kind)) world.score += POINTS;
  if (kind === 'life') world.lives = Math.min(MAX_LIVES, world.lives + 1);
  else if (kind === 'multiball') addBalls(world);
  else givePower(world, kind);
}

export function moveCapsules(world: CampaignWorld): void {
  if (world.capsules.length === 0) return;
  const paddle = paddleBox(world, 'right');
  const moved = world.capsules.map(({ id, kind, x, y, vx, vy }) => ({
    id,
    kind,
    x: x + vx / TICKS_PER_SECOND,
    y: y + vy / TICKS_PER_SECOND,
    vx,
    vy,
  }));
  const caught = moved.filter((capsule) => overlaps(squareAround(capsule, CAPSULE_SIDE), paddle));
  // Gone once its middle is past the paddle's face, so that a bad one is soon out of the way.
  world.capsules = moved.filter(
    (capsule) => capsule.x < world.columns - 0.5 && !caught.includes(capsule),
  );
  for (const capsule of caught) take(world, capsule);
}
