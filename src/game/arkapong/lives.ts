import { otherLeg } from '../core/geometry.js';
import { between, eitherSign } from '../core/random.js';
import { seconds } from '../core/rules.js';
import { paddleSpeed } from './paddles.js';
import { servingSpot, type World } from './world.js';

export const LIVES = 3;
export const SERVE_WAIT_TICKS = seconds(1);
/** The sines of 10° and 45°. */
const SERVE_SLOPES = [0.1737, 0.7071] as const;

export function serve(world: World): void {
  const slope = between(world, ...SERVE_SLOPES);
  const vx = -otherLeg(slope) * world.ballSpeed;
  const vy = eitherSign(world) * slope * world.ballSpeed;
  world.balls = [{ id: world.nextId++, ...servingSpot(world), vx, vy }];
  world.events.push({ type: 'serve', ...servingSpot(world) });
}

/**
 * In a tall, narrow arena the normal wait can leave the computer's paddle too far out to reach the
 * serve. From within half the arena's width of the middle it reaches any, in any wind.
 */
function serveWaitTicks(world: World): number {
  const wayBack = Math.abs(world.paddles.left.y - world.rows / 2) - world.columns / 2;
  return Math.max(SERVE_WAIT_TICKS, seconds(wayBack / paddleSpeed(world)));
}

/** With no ball left: takes a life, waits, and serves again. */
export function settleLives(world: World): void {
  if (world.balls.length > 0 || world.tick < world.serveTick) return;
  if (world.tick === world.serveTick) return serve(world);

  world.lives--;
  world.events.push({ type: 'lifeLost' });
  world.over = world.lives === 0;
  if (world.over) world.events.push({ type: 'gameOver' });
  else world.serveTick = world.tick + serveWaitTicks(world);
}
