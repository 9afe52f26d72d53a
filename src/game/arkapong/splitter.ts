import type { Ball, World } from './world.js';

export const MAX_BALLS = 10;

/** Adds a twin that goes back the way the ball came, if there is room for one. */
export function split(world: World, ball: Ball): void {
  if (world.balls.length >= MAX_BALLS) return;
  world.balls.push({ ...ball, id: world.nextId++, vx: -ball.vx, vy: -ball.vy });
  world.events.push({ type: 'split', x: ball.x, y: ball.y });
}
