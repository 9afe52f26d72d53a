import { stepOf } from '../core/step.js';
import { blockCourt } from './blockCourt.js';
import { refillBlocks } from './blocks.js';
import { moveBalls } from './flight.js';
import { nextCrossingY } from './forecast.js';
import { loseLife, serve, whenNoBallIsLeft } from './lives.js';
import { moveMuncher } from './muncher.js';
import { followInput, steerPaddle } from './paddles.js';
import type { ArkapongInput } from './types.js';
import { draftOf, type World } from './world.js';

const scoreOne = (world: World): void => void world.score++;

const COURT = /* @__PURE__ */ blockCourt({ onReturn: scoreOne, onBlock: scoreOne });

function playTick(world: World, input?: ArkapongInput): void {
  followInput(world, 'right', input);
  if (world.options.aiPaddle) steerPaddle(world, 'left', nextCrossingY(world, 'left'));
  moveBalls(world, COURT);
  moveMuncher(world);
  whenNoBallIsLeft(world, loseLife, serve);
  refillBlocks(world);
}

export const step = /* @__PURE__ */ stepOf(draftOf, playTick);
