/** The party: one to three seats, and three rounds in different yards. */
import type { Engine } from '../../core/engine.js';
import { checkSetup, type Difficulty } from '../../core/rules.js';
import type { Skill } from '../autopilot.js';
import { classic, refuseCommand, type RollABallEngineTypes } from '../classic.js';
import { checkPlayers, emptyWorld } from '../create.js';
import { gatherCubes } from '../cubes.js';
import { chargeContacts } from '../penalties.js';
import type { RollABallInput, RollABallSetup } from '../types.js';
import { draftOf } from '../world.js';
import { steerInYard } from '../yards/autopilot.js';
import { wallGaps } from '../yards/collisions.js';
import { checkLevel } from '../yards/levels.js';
import { moveBalls } from '../yards/motion.js';
import { yardOf } from '../yards/yard.js';
import { restock } from './cubes.js';
import { drawLevels, runRoundClock, setOut, waitBetweenRounds } from './rounds.js';
import type { PartyWorld } from './world.js';

const SKILLS: Record<Difficulty, Skill> = {
  easy: { speed: 3.55, wariness: 0, reflex: 0 },
  normal: { speed: 3.6, wariness: 2, reflex: 0.08 },
  hard: { speed: 4, wariness: 5, reflex: 0.16 },
};

/** Alone there is nobody to beat. */
const hasWon = ({ winners, players }: PartyWorld, seat: number): boolean =>
  players.length > 1 && winners.includes(seat);

function create(setup: RollABallSetup = {}): PartyWorld {
  const empty = emptyWorld(checkSetup(setup, ['players', 'level'], 'party'));
  const levels = drawLevels(
    empty,
    (setup.level ?? null) === null ? undefined : checkLevel(setup.level),
  );
  const world: PartyWorld = {
    ...empty,
    players: [],
    cubes: [],
    level: 0,
    won: false,
    yardTicks: 0,
    round: 1,
    levels,
    stage: 'play',
    waitTicks: 0,
    totals: [],
    returns: [],
  };
  setOut(world, checkPlayers(setup));
  return world;
}

function play(world: PartyWorld, input?: RollABallInput): void {
  const yard = yardOf(world);
  chargeContacts(world, moveBalls(world, input), (ball) => wallGaps(yard, ball));
  gatherCubes(world);
  restock(world);
  runRoundClock(world);
  world.won = hasWon(world, 0);
}

function step(before: PartyWorld, input?: RollABallInput): PartyWorld {
  if (before.over) return before;
  const world = draftOf(before);
  world.tick++;
  if (world.stage === 'play') play(world, input);
  else waitBetweenRounds(world);
  return world;
}

export const party: Engine<RollABallEngineTypes<PartyWorld>> = {
  version: 1,
  codec: classic.codec,
  create,
  step,
  autopilot: (world) => ({
    players: world.players.map((ball) =>
      world.stage === 'play' ? steerInYard(world, ball, SKILLS[world.difficulty]) : {},
    ),
  }),
  apply: refuseCommand,
  outcome: (world, seat) => ({ ...classic.outcome(world, seat), won: hasWon(world, seat) }),
};
