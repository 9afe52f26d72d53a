/** What touching a wall or another ball costs. */
import { seconds } from '../core/rules.js';
import {
  BALL_RADIUS,
  ballPair,
  distanceBetween,
  forEachPair,
  REACH,
  TOUCHING_GAP,
  wallPair,
  WALLS,
  type Ball,
  type World,
} from './world.js';

const COOLDOWN_TICKS = seconds(0.5);
/** A contact lasts until the two are this far apart, so a ball that rattles pays once. */
const PARTED_GAP = 0.15;
/** Heights this close count as equal. */
const LEVEL = 0.01;

/** How far a ball is from each of `WALLS`. */
const classicWallGaps = (ball: Ball): number[] =>
  WALLS.map(([axis, end]) => REACH - ball[axis] * end);

export function chargeContacts(
  world: World,
  met: ReadonlySet<number>,
  wallGaps = classicWallGaps,
): void {
  const touching: number[] = [];
  /** Notes the gap between a pair, and returns whether a contact has just begun. */
  function begins(pair: number, gap: number): boolean {
    const wasTouching = world.touching.includes(pair);
    if (gap > (wasTouching ? PARTED_GAP : TOUCHING_GAP) && !met.has(pair)) return false;
    touching.push(pair);
    return !wasTouching;
  }
  function mayCost(pair: number): boolean {
    if (world.tick - (world.costTicks[pair] ?? -Infinity) < COOLDOWN_TICKS) return false;
    world.costTicks = { ...world.costTicks, [pair]: world.tick };
    return true;
  }

  world.players.forEach((ball, player) =>
    wallGaps(ball).forEach((gap, wall) => {
      const pair = wallPair(player, wall);
      if (!begins(pair, gap) || !mayCost(pair)) return;
      ball.score--;
      world.events.push({ type: 'wallHit', player, wall, x: ball.x, z: ball.z });
    }),
  );

  forEachPair(world, (a, b, seatA, seatB) => {
    const pair = ballPair(seatA, seatB);
    if (!begins(pair, distanceBetween(a, b) - 2 * BALL_RADIUS)) return;
    const spot = { x: (a.x + b.x) / 2, z: (a.z + b.z) / 2 };
    world.events.push({ type: 'bump', player: seatA, ...spot });
    if (Math.abs(a.y - b.y) <= LEVEL || !mayCost(pair)) return;
    const [player, loser] = a.y > b.y ? [seatA, seatB] : [seatB, seatA];
    (a.y > b.y ? b : a).score--;
    world.events.push({ type: 'collisionWon', player, loser, ...spot });
  });
  world.touching = touching;
}
