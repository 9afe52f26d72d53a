/** Survival: one run, which always ends. */
import type { Engine } from '../../core/engine.js';
import { centreOf } from '../../core/geometry.js';
import { checkSetup, seconds } from '../../core/rules.js';
import { stepOf } from '../../core/step.js';
import { blockCourt } from '../blockCourt.js';
import { refillBlocks } from '../blocks.js';
import { classic, refuseCommand, type ArkapongEngineTypes } from '../classic.js';
import { emptyWorld, SETUP_FIELDS } from '../create.js';
import { moveBalls } from '../flight.js';
import { nextCrossingY } from '../forecast.js';
import { loseLife, scheduleServe, serve, sideThatMissed, whenNoBallIsLeft } from '../lives.js';
import { addPoints, extendStreak, NO_MULTIPLIER, noteReturn } from '../multiplier.js';
import { moveMuncher } from '../muncher.js';
import { checkAllOptions } from '../options.js';
import { followInput, steerPaddle } from '../paddles.js';
import type { ArkapongInput, ArkapongSetup } from '../types.js';
import { draftOf, removeBall } from '../world.js';
import { driftPaddles, runWaves, type SurvivalWorld } from './waves.js';

const POINTS = { return: 1, block: 5, ace: 25 };
const HITS_PER_STEP = 3;
const LONGEST_PADDLE = 9;
/** A paddle that has not moved for this long returns nothing, so that luck alone cannot make a score. */
const ASLEEP_TICKS = seconds(20);

const COURT = /* @__PURE__ */ blockCourt<SurvivalWorld>({
  onReturn(world, ball, side) {
    if (side === 'left') return;
    if (world.tick - world.movedTick > ASLEEP_TICKS) return removeBall(world, ball, 'ballLost');
    noteReturn(world, ball);
    world.score += POINTS.return;
  },
  onBlock(world, ball, block) {
    if (ball.hasScored === undefined) return;
    ball.hasScored = true;
    addPoints(world, centreOf(block), POINTS.block);
    extendStreak(world, HITS_PER_STEP);
  },
  // A ball of the player's that gets past the computer's paddle.
  onMiss(world, { x, y, vx, hasScored }) {
    if (vx > 0 || hasScored === undefined) return;
    world.events.push({ type: 'ace', x, y });
    addPoints(world, { x: x + 4, y }, POINTS.ace);
  },
});

/** Only the player's own miss costs a life. A ball that the Muncher eats costs only the multiplier. */
function settleLoss(world: SurvivalWorld): void {
  const side = sideThatMissed(world);
  if (side !== 'left') Object.assign(world, NO_MULTIPLIER);
  if (side === 'right') loseLife(world);
  else scheduleServe(world);
}

const serveAtTempo = (world: SurvivalWorld): void => serve(world, world.ballSpeed * world.tempo);

function create(setup: ArkapongSetup = {}): SurvivalWorld {
  const options = checkAllOptions({ curvedPaddles: true, pointsBlocks: true });
  const world: SurvivalWorld = {
    ...emptyWorld(checkSetup(setup, SETUP_FIELDS, 'survival'), options),
    ...NO_MULTIPLIER,
    longestPaddle: LONGEST_PADDLE,
    wave: 1,
    tempo: 1,
    movedTick: 0,
  };
  serveAtTempo(world);
  refillBlocks(world);
  return world;
}

function playTick(world: SurvivalWorld, input?: ArkapongInput): void {
  runWaves(world);
  driftPaddles(world);
  const { y } = world.paddles.right;
  followInput(world, 'right', input);
  if (world.paddles.right.y !== y) world.movedTick = world.tick;
  // The computer's paddle keeps up with the ball. The player's does not.
  if (world.options.aiPaddle) steerPaddle(world, 'left', nextCrossingY(world, 'left'), world.tempo);
  moveBalls(world, COURT);
  moveMuncher(world);
  whenNoBallIsLeft(world, settleLoss, serveAtTempo);
  refillBlocks(world);
}

export const survival: Engine<ArkapongEngineTypes<SurvivalWorld>> = {
  version: 1,
  codec: classic.codec,
  autopilot: classic.autopilot,
  outcome: classic.outcome,
  apply: refuseCommand,
  create,
  step: /* @__PURE__ */ stepOf<SurvivalWorld, ArkapongInput>(draftOf, playTick),
};
