import type { Point } from '../core/geometry.js';
import type { World } from './world.js';

const POINTS_PER_LIFE = 10_000;

export function award(
  world: World,
  type: 'dot' | 'pellet' | 'chaserCaught' | 'bonus',
  points: number,
  { x, y }: Point,
): void {
  const livesEarned = (): number => Math.floor(world.score / POINTS_PER_LIFE);
  const before = livesEarned();
  world.score += points;
  world.events.push({ type, points, x, y });
  if (livesEarned() === before) return;
  world.lives++;
  world.events.push({ type: 'extraLife' });
}
