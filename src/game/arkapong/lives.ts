import { otherLeg } from '../core/geometry.js';
import { between, eitherSign } from '../core/random.js';
import { seconds } from '../core/rules.js';
import { paddleSpeed } from './paddles.js';
import { servingSpot, type Side, type World } from './world.js';

export const LIVES = 3;
export const SERVE_WAIT_TICKS = seconds(1);
/** The sines of 10° and 45°. */
const SERVE_SLOPES = [0.1737, 0.7071] as const;

export function serve(world: World, speed = world.ballSpeed, toward: Side = 'left'): void {
  const slope = between(world, ...SERVE_SLOPES);
  const vx = (toward === 'left' ? -1 : 1) * otherLeg(slope) * speed;
  const vy = eitherSign(world) * slope * speed;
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

export function scheduleServe(world: World): void {
  world.serveTick = world.tick + serveWaitTicks(world);
}

export function endGame(world: World): void {
  world.over = true;
  world.events.push({ type: 'gameOver' });
}

export function loseLife(world: World): void {
  world.lives--;
  world.events.push({ type: 'lifeLost' });
  if (world.lives === 0) endGame(world);
  else scheduleServe(world);
}

/** Calls `onLoss` as the last ball goes. That schedules a serve, and `onServe` is called when it is due. */
export function whenNoBallIsLeft<W extends World>(
  world: W,
  onLoss: (world: W) => void,
  onServe: (world: W) => void,
): void {
  if (world.balls.length > 0 || world.tick < world.serveTick) return;
  (world.tick === world.serveTick ? onServe : onLoss)(world);
}

/** The side that let this tick's last ball pass. Undefined if the Muncher ate it. */
export function sideThatMissed({ events, columns }: World): Side | undefined {
  const loss = events.findLast(({ type }) => type === 'ballLost' || type === 'ballEaten');
  if (loss?.type === 'ballLost') return loss.x < columns / 2 ? 'left' : 'right';
}
