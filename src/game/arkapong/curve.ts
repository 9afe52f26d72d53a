import { clamp, magnitude, otherLeg } from '../core/geometry.js';
import type { Ball } from './world.js';

// Angles are given by their sines, which keeps trigonometry out of the rules.
/** How far the face leans at either end: 15°, for an arc of 30°. */
export const PADDLE_LEAN = 0.2588;
/** 5°, for an arc of 10°. */
export const WALL_LEAN = 0.0872;
/** 5° from level. */
const FLATTEST = 0.0872;
/** 60° from level. */
const STEEPEST = 0.866;

/**
 * Reflects a ball off a face whose normal points `outward` (1 or -1) along x and has the
 * y component `lean`. The ball keeps its speed, and leaves neither level nor upright.
 */
export function reflectOffArc(ball: Ball, outward: number, lean: number): void {
  const speed = magnitude(ball.vx, ball.vy);
  const alongNormal = ball.vx * outward * otherLeg(lean) + ball.vy * lean;
  const vy = ball.vy - 2 * Math.min(alongNormal, 0) * lean;
  const slope = clamp(Math.abs(vy) / speed, FLATTEST, STEEPEST);
  ball.vx = outward * otherLeg(slope) * speed;
  ball.vy = (vy < 0 ? -slope : slope) * speed;
}
