/** The campaign: levels of bricks, in five worlds. */
import { checkWholeNumber } from '../../core/check.js';
import type { Engine } from '../../core/engine.js';
import { checkSetup } from '../../core/rules.js';
import { stepOf } from '../../core/step.js';
import { refuseCommand, type ArkapongEngineTypes } from '../classic.js';
import { emptyWorld, SETUP_FIELDS } from '../create.js';
import { moveBalls } from '../flight.js';
import { whenNoBallIsLeft } from '../lives.js';
import { NO_MULTIPLIER } from '../multiplier.js';
import { checkAllOptions } from '../options.js';
import { followInput } from '../paddles.js';
import type { ArkapongInput, ArkapongSetup } from '../types.js';
import { draftOf } from '../world.js';
import { autopilot } from './autopilot.js';
import { carryBalls } from './balls.js';
import { moveBoss } from './boss.js';
import { burnFuses, healBricks, slideBricks } from './bricks.js';
import { moveCapsules } from './capsules.js';
import { codec } from './codec.js';
import { COURT } from './court.js';
import { recallTrappedBalls, runSeeker } from './help.js';
import { runLaser } from './laser.js';
import { parseLevels } from './parse.js';
import { runPowers } from './powers.js';
import { beginLife, endLife, freshLevel, plansOf, runClear, settleLevel } from './progress.js';
import type { CampaignWorld } from './world.js';

function create(setup: ArkapongSetup = {}): CampaignWorld {
  const shared = checkSetup(setup, [...SETUP_FIELDS, 'level', 'levels'], 'campaign');
  const plans = (setup.levels ?? null) === null ? null : parseLevels(setup.levels);
  const levelCount = plansOf({ plans }).length;
  const firstLevel = checkWholeNumber('level', setup.level ?? 1, 1, levelCount);
  const empty = { ...emptyWorld(shared, checkAllOptions({ curvedPaddles: true })), plans };
  const world = {
    ...empty,
    ...NO_MULTIPLIER,
    ...freshLevel(empty, firstLevel),
    firstLevel,
    levelCount,
    won: false,
  };
  beginLife(world);
  return world;
}

function play(world: CampaignWorld, fires: boolean): void {
  const hadBoss = !!world.boss;
  world.levelTicks++;
  runPowers(world);
  slideBricks(world);
  healBricks(world);
  moveBoss(world);
  carryBalls(world, fires);
  moveBalls(world, COURT);
  runLaser(world, fires);
  burnFuses(world);
  moveCapsules(world);
  runSeeker(world);
  recallTrappedBalls(world);
  settleLevel(world, hadBoss);
  if (world.clearTicks === null) whenNoBallIsLeft(world, endLife, beginLife);
}

function playTick(world: CampaignWorld, input?: ArkapongInput): void {
  followInput(world, 'right', input);
  if (world.clearTicks === null) play(world, input?.fire === true);
  else {
    moveBalls(world, COURT);
    runClear(world, world.clearTicks + 1);
  }
}

export const campaign: Engine<ArkapongEngineTypes<CampaignWorld>> = {
  version: 1,
  codec,
  create,
  step: /* @__PURE__ */ stepOf<CampaignWorld, ArkapongInput>(draftOf, playTick),
  autopilot,
  apply: refuseCommand,
  outcome: ({ score, won }) => ({ score, won }),
};
