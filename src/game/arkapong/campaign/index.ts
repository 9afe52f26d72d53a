/** The campaign: levels of bricks, in five worlds. */
import { checkWholeNumber } from '../../core/check.js';
import type { Engine } from '../../core/engine.js';
import { checkSetup } from '../../core/rules.js';
import { refuseCommand, type ArkapongEngineTypes } from '../classic.js';
import { PADDLE_BYTES, paddleCodec } from '../codec.js';
import { emptyWorld, SETUP_FIELDS } from '../create.js';
import { moveBalls, type Court } from '../flight.js';
import { whenNoBallIsLeft } from '../lives.js';
import { NO_MULTIPLIER } from '../multiplier.js';
import { checkAllOptions } from '../options.js';
import { followInput } from '../paddles.js';
import type { ArkapongInput, ArkapongSetup } from '../types.js';
import { draftOf } from '../world.js';
import { autopilot } from './autopilot.js';
import { carryBalls, returnOrCatch } from './balls.js';
import { hitBoss, moveBoss } from './boss.js';
import { burnFuses, enterPortal, hitBrick, slideBricks } from './bricks.js';
import { moveCapsules } from './capsules.js';
import { recallTrappedBalls, runSeeker } from './help.js';
import { runLaser } from './laser.js';
import { parseLevels } from './parse.js';
import { endPower, runPowers } from './powers.js';
import { beginLife, endLife, freshLevel, plansOf, runClear, settleLevel } from './progress.js';
import type { Boss, Brick, CampaignWorld } from './world.js';

const COURT: Court<CampaignWorld, Brick | Boss> = {
  obstacles: ({ bricks, boss }) => (boss ? [...bricks, boss] : bricks),
  returnBall: returnOrCatch,
  hit(world, ball, obstacle, axis) {
    if (obstacle.kind === 'boss') hitBoss(world, ball, obstacle, axis);
    else if (obstacle.kind === 'portal') enterPortal(world, ball, obstacle);
    else return hitBrick(world, ball, obstacle);
    return obstacle.kind === 'boss';
  },
  saves(world, { x, y }) {
    if (world.clearTicks !== null) return true;
    if (!world.powers.shield) return false;
    endPower(world, 'shield');
    world.events.push({ type: 'shieldHit', x, y });
    return true;
  },
};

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

function step(before: CampaignWorld, input?: ArkapongInput): CampaignWorld {
  if (before.over) return before;
  const world = draftOf(before);
  world.tick++;
  followInput(world, 'right', input);
  if (world.clearTicks === null) play(world, input?.fire === true);
  else {
    moveBalls(world, COURT);
    runClear(world, world.clearTicks + 1);
  }
  return world;
}

export const campaign: Engine<ArkapongEngineTypes<CampaignWorld>> = {
  version: 1,
  codec: {
    pack: (input, world) => [...paddleCodec.pack(input, world), Number(input?.fire === true)],
    unpack: (bytes) => ({ ...paddleCodec.unpack(bytes), fire: bytes[PADDLE_BYTES] === 1 }),
  },
  create,
  step,
  autopilot,
  apply: refuseCommand,
  outcome: ({ score, won }) => ({ score, won }),
};
