import { numberOr } from '../core/check.js';
import { clamp } from '../core/geometry.js';
import { refillBlocks } from './blocks.js';
import { moveBalls } from './flight.js';
import { nextCrossingY } from './forecast.js';
import { settleLives } from './lives.js';
import { moveMuncher } from './muncher.js';
import { forCaughtBalls, returnBall, steerPaddle } from './paddles.js';
import type { ArkapongInput } from './types.js';
import { draftOf, type World } from './world.js';

function steerPlayer(world: World, input?: ArkapongInput): void {
  const move = clamp(numberOr(input?.move, 0), -1, 1);
  if (move) steerPaddle(world, 'right', move * Infinity, Math.abs(move));
  else steerPaddle(world, 'right', numberOr(input?.aimY, world.paddles.right.y));
}

export function step(before: World, input?: ArkapongInput): World {
  if (before.over) return before;
  const world = draftOf(before);
  world.tick++;

  steerPlayer(world, input);
  if (world.options.aiPaddle) steerPaddle(world, 'left', nextCrossingY(world, 'left'));
  forCaughtBalls(world, returnBall); // A paddle may have moved into a ball.
  moveBalls(world);
  moveMuncher(world);
  settleLives(world);
  refillBlocks(world);
  return world;
}
