import { seconds } from '../core/rules.js';
import type { World } from './world.js';

export const GAME_TICKS = seconds(120);
const HURRY_TICKS = seconds(5);

export function countDown(world: World): void {
  world.ticksLeft--;
  if (world.ticksLeft === HURRY_TICKS) world.events.push({ type: 'hurry' });
}

export function endGame(world: World): void {
  const best = Math.max(...world.players.map(({ score }) => score));
  world.winners = world.players.flatMap(({ score }, seat) => (score === best ? [seat] : []));
  world.over = true;
  world.events.push({ type: 'gameOver' });
}

/** Counts down, and ends the game at zero or with the last cube. */
export function runClock(world: World): void {
  countDown(world);
  if (world.ticksLeft <= 0 || world.cubes.length === 0) endGame(world);
}
