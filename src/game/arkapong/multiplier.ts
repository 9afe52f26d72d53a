/** The multiplier of survival and the campaign: hits in a row raise it, and a wasted return lowers it. */
import type { Point } from '../core/geometry.js';
import type { Ball, World } from './world.js';

export const MAX_MULTIPLIER = 8;

export interface MultiplierWorld extends World {
  multiplier: number;
  /** Hits toward its next step. */
  streak: number;
}

export const NO_MULTIPLIER = { multiplier: 1, streak: 0 };

export function addPoints(world: MultiplierWorld, { x, y }: Point, worth: number): void {
  const points = worth * world.multiplier;
  world.score += points;
  world.events.push({ type: 'points', points, x, y });
}

export function extendStreak(world: MultiplierWorld, hitsPerStep: number): void {
  if (world.multiplier === MAX_MULTIPLIER || ++world.streak < hitsPerStep) return;
  world.streak = 0;
  world.multiplier++;
  world.events.push({ type: 'multiplierUp' });
}

/** Call as the player's paddle returns a ball. */
export function noteReturn(world: MultiplierWorld, ball: Ball): void {
  if (ball.hasScored === false) {
    world.multiplier = Math.max(1, world.multiplier - 1);
    world.streak = 0;
  }
  ball.hasScored = false;
}
