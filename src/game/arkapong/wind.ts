import type { Point } from '../core/geometry.js';
import type { Wind } from './types.js';
import type { World } from './world.js';

const TAILWIND = 1.3;
const HEADWIND = 0.75;

const NEXT_WIND: Record<Wind, Wind> = {
  none: 'left',
  left: 'right',
  right: 'up',
  up: 'down',
  down: 'none',
};

const MIRRORED: Partial<Record<Wind, Wind>> = { left: 'right', right: 'left' };

export const WIND_DIRECTIONS: Record<Wind, Point> = {
  none: { x: 0, y: 0 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

const blown = (velocity: number, isTailwind: boolean): number =>
  velocity * (isTailwind ? TAILWIND : HEADWIND);

/** How fast a ball with this `vx` really crosses the arena. */
export const blownX = (wind: Wind, vx: number): number =>
  wind === 'left' || wind === 'right' ? blown(vx, vx < 0 === (wind === 'left')) : vx;

/** How fast a ball with this `vy` really rises or falls. */
export const blownY = (wind: Wind, vy: number): number =>
  wind === 'up' || wind === 'down' ? blown(vy, vy < 0 === (wind === 'up')) : vy;

export function stepWind(world: World, { x, y }: Point): void {
  const seen = (wind: Wind): Wind => (world.isWindMirrored && MIRRORED[wind]) || wind;
  world.wind = seen(NEXT_WIND[seen(world.wind)]);
  world.events.push({ type: 'windChange', x, y });
}
