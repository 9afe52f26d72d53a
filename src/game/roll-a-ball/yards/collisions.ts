/** Keeps balls out of the ground, the walls, the bumpers, the bars and each other. */
import { TICKS_PER_SECOND } from '../../core/rules.js';
import { bounceApart, MAX_ROUNDS, OVERLAP_ALLOWED, WALL_BOUNCE } from '../collisions.js';
import { SLOWEST_BOUNCE } from '../motion.js';
import { BALL_RADIUS, ballPair, forEachPair, wallPair, WALLS, type Ball } from '../world.js';
import { barAt } from './bars.js';
import { contactWithBlock, contactWithCapsule, pointAlong, shareAlong } from './shapes.js';
import type { Capsule, Contact, Vector } from './shapes.js';
import { tileNearest, type Block } from './tiles.js';
import type { YardWorld } from './world.js';
import type { Yard } from './yard.js';

/** Less than the classic floor's, so that one jump can follow another. */
const GROUND_BOUNCE = 0.2;
/** The least speed that a bumper sends a ball off with. */
const BUMPER_SPEED = 10;
/** A surface that faces up by more than this can be stood on. */
const FOOTING = 0.6;
/** A blow at this speed is heard. */
const KNOCK_SPEED = 3;

interface Hit {
  readonly contact: Contact;
  readonly kind: 'ground' | 'wall' | 'bumper' | 'bar';
  /** Which bumper or bar. */
  readonly index: number;
}

const isNear = (centre: Vector, { x, z, halfX, halfZ }: Block): boolean =>
  Math.abs(centre.x - x) < halfX + BALL_RADIUS && Math.abs(centre.z - z) < halfZ + BALL_RADIUS;

const deeper = (
  hit: Hit | undefined,
  contact: Contact,
  kind: Hit['kind'],
  index = 0,
): Hit | undefined =>
  contact.gap < (hit ? hit.contact.gap : -OVERLAP_ALLOWED) ? { contact, kind, index } : hit;

/** Only the deepest counts, or a ball would trip on the seam between two tiles. */
function deepestHit(yard: Yard, bars: readonly Capsule[], { x, y, z }: Ball): Hit | undefined {
  const centre = { x, y, z };
  const at = tileNearest(yard, centre).index;
  let hit: Hit | undefined;
  for (const block of yard.floorsNear[at] ?? [])
    if (isNear(centre, block)) hit = deeper(hit, contactWithBlock(centre, block), 'ground');
  for (const block of yard.wallsNear[at] ?? [])
    if (isNear(centre, block)) hit = deeper(hit, contactWithBlock(centre, block), 'wall');
  for (let index = 0; index < yard.bumpers.length; index++) {
    const bumper = yard.bumpers[index] as Capsule;
    if (Math.abs(x - bumper.to.x) < bumper.radius + BALL_RADIUS)
      hit = deeper(hit, contactWithCapsule(centre, bumper), 'bumper', index);
  }
  for (let index = 0; index < bars.length; index++)
    hit = deeper(hit, contactWithCapsule(centre, bars[index] as Capsule), 'bar', index);
  return hit;
}

/** Which of `WALLS` a contact is like, or -1 for a wall's top. */
function wallFacing({ x, y, z }: Contact): number {
  const [axis, way] = Math.abs(x) > Math.abs(z) ? ['x', x] : ['z', z];
  return y > FOOTING ? -1 : WALLS.findIndex(([own, end]) => own === axis && end * way < 0);
}

/** How far a ball is from the nearest wall that faces each way, in the order of `WALLS`. */
export function wallGaps(yard: Yard, ball: Ball): number[] {
  const gaps = WALLS.map(() => Infinity);
  const contacts = (yard.wallsNear[tileNearest(yard, ball).index] ?? []).map((wall) =>
    contactWithBlock(ball, wall),
  );
  for (const contact of contacts) {
    // The end of the next block in a straight wall is no wall of its own.
    const isHidden = contacts.some(
      (other) => other.gap < contact.gap && other.x * contact.x + other.z * contact.z > 0,
    );
    const wall = wallFacing(contact);
    if (wall >= 0 && !isHidden) gaps[wall] = Math.min(gaps[wall] as number, contact.gap);
  }
  return gaps;
}

/** How fast a bar's surface moves along a contact. */
function speedOfBar(bar: Capsule, before: Capsule, ball: Ball, { x, z }: Contact): number {
  const share = shareAlong(bar, ball);
  const [now, then] = [pointAlong(bar, share), pointAlong(before, share)];
  return ((now.x - then.x) * x + (now.z - then.z) * z) * TICKS_PER_SECOND;
}

/** Moves a ball out of what it hit, and returns how fast it was closing. */
function rebound(
  ball: Ball,
  { x, y, z, gap }: Contact,
  surfaceSpeed: number,
  leastSpeed: number,
): number {
  ball.x -= x * gap;
  ball.y -= y * gap;
  ball.z -= z * gap;
  ball.isGrounded ||= y > FOOTING;
  const closing = surfaceSpeed - (ball.vx * x + ball.vy * y + ball.vz * z);
  if (closing <= 0) return 0;
  const bounce = Math.max(leastSpeed, closing * (y > FOOTING ? GROUND_BOUNCE : WALL_BOUNCE));
  const change = closing + (bounce < SLOWEST_BOUNCE ? 0 : bounce);
  ball.vx += x * change;
  ball.vy += y * change;
  ball.vz += z * change;
  return closing;
}

const lowestY = ({ isGrounded, y }: Ball): number => (isGrounded ? y : -Infinity);

/** Returns the pairs that met, some of which a later push may have parted again. */
export function collide(world: YardWorld, yard: Yard): ReadonlySet<number> {
  const barsAt = (ticks: number): Capsule[] => yard.bars.map((bar) => barAt(yard, bar, ticks));
  const bars = barsAt(world.yardTicks);
  const met = new Set<number>();

  function strike(ball: Ball, player: number, { contact, kind, index }: Hit): void {
    const isSideOn = contact.y <= FOOTING;
    const kicks = kind === 'bumper' && isSideOn;
    const surfaceSpeed =
      kind === 'bar'
        ? speedOfBar(
            bars[index] as Capsule,
            barsAt(world.yardTicks - 1)[index] as Capsule,
            ball,
            contact,
          )
        : 0;
    const closing = rebound(ball, contact, surfaceSpeed, kicks ? BUMPER_SPEED : 0);
    if (!isSideOn) return;
    const spot = { player, x: ball.x, z: ball.z };
    if (kind === 'wall') met.add(wallPair(player, wallFacing(contact)));
    if (kicks && closing > 0) world.events.push({ type: 'bumper', bumper: index, ...spot });
    else if (closing > KNOCK_SPEED) world.events.push({ type: 'knock', ...spot });
  }

  function freeFromYard(ball: Ball, player: number): void {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const hit = deepestHit(yard, bars, ball);
      if (!hit) return;
      strike(ball, player, hit);
    }
  }

  world.players.forEach(freeFromYard);
  for (
    let round = 0, isClear = world.players.length === 1;
    !isClear && round < MAX_ROUNDS;
    round++
  ) {
    isClear = true;
    forEachPair(world, (a, b, seatA, seatB) => {
      if (!bounceApart(a, b, lowestY)) return;
      isClear = false;
      met.add(ballPair(seatA, seatB));
    });
    if (!isClear) world.players.forEach(freeFromYard);
  }
  return met;
}
