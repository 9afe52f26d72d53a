/** The tour: one player takes every cube of a yard, against the clock. */
import { refuse } from '../../core/check.js';
import type { Engine } from '../../core/engine.js';
import { checkSetup, millisecondsOf } from '../../core/rules.js';
import { stepOf } from '../../core/step.js';
import type { Skill } from '../autopilot.js';
import { classic, refuseCommand, type RollABallEngineTypes } from '../classic.js';
import { runClock } from '../clock.js';
import { emptyWorld } from '../create.js';
import { gatherCubes } from '../cubes.js';
import type { Medal, RollABallInput, RollABallSetup } from '../types.js';
import { draftOf } from '../world.js';
import { steerInYard } from '../yards/autopilot.js';
import { checkLevel } from '../yards/levels.js';
import { moveBalls } from '../yards/motion.js';
import { lineUp, type YardWorld } from '../yards/world.js';
import { yardOf } from '../yards/yard.js';
import { medalFor } from './medals.js';

export interface TourWorld extends YardWorld {
  timeMs: number;
  medal: Medal | null;
}

/** The tour is the same on every difficulty, and so is its autopilot. */
const SKILL: Skill = { speed: 8.5, wariness: 0, reflex: 0 };

function create(setup: RollABallSetup = {}): TourWorld {
  const shared = checkSetup(setup, ['players', 'level'], 'tour');
  if ((setup.players ?? 1) !== 1) refuse('players', setup.players, '1 in the tour');
  const level = checkLevel(setup.level ?? 1);
  const yard = yardOf({ level });
  return {
    ...emptyWorld(shared),
    level,
    won: false,
    players: lineUp(yard, 1),
    cubes: yard.cubes.map((cube) => ({ ...cube })),
    yardTicks: 0,
    timeMs: 0,
    medal: null,
  };
}

function playTick(world: TourWorld, input?: RollABallInput): void {
  world.timeMs = millisecondsOf(world.tick);
  moveBalls(world, input);
  gatherCubes(world);
  runClock(world);
  world.won = world.cubes.length === 0;
  if (world.won) world.medal = medalFor(yardOf(world).plan, world.tick);
}

export const tour: Engine<RollABallEngineTypes<TourWorld>> = {
  version: 1,
  codec: classic.codec,
  create,
  step: /* @__PURE__ */ stepOf<TourWorld, RollABallInput>(draftOf, playTick),
  autopilot: (world) => ({ players: world.players.map((ball) => steerInYard(world, ball, SKILL)) }),
  apply: refuseCommand,
  outcome: (world, seat) => ({
    ...classic.outcome(world, seat),
    ...(world.won && { timeMs: world.timeMs }),
  }),
};
