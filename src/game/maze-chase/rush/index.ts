/** Rush: three minutes in a maze that is drawn anew half by half, with a train of bats behind. */
import { refuse } from '../../core/check.js';
import type { Engine } from '../../core/engine.js';
import { randomFrom } from '../../core/random.js';
import { shuffled } from '../../core/shuffle.js';
import { checkSetup, seconds, type Difficulty, type GameSetup } from '../../core/rules.js';
import { codec } from '../codec.js';
import { DIRECTIONS, squaredDistance } from '../grid.js';
import { steer } from '../player.js';
import { wayToward } from '../routes.js';
import { travel } from '../travel.js';
import type { ChaserMode, MazeChaseInput } from '../types.js';
import { autopilot } from './autopilot.js';
import { eatFood, meetBats, ROAMER_WAIT_TICKS } from './eating.js';
import { HALVES } from './halves.js';
import { BARE_TILES, COLUMNS, drawHalf, ROOST, ROWS, START } from './maze.js';
import { FULL_GAP, moveTrain, wakeBats } from './train.js';
import { newBat, RUSH_TICKS, SAMPLE_TICKS, speedOf, type Bat, type RushWorld } from './world.js';

export interface RushEngineTypes {
  state: RushWorld;
  input: MazeChaseInput;
  command: never;
  setup: GameSetup;
}

/** More than can be lost in the time, so that only a setup's own `lives` can run out. */
const LIVES = 99;
const ROAMERS: Record<Difficulty, number> = { easy: 1, normal: 2, hard: 3 };
/** As shares of the player's speed. */
const ROAMER_SPEEDS = { chasing: 0.56, frightened: 0.35 };
/** A roamer stays in its roost while the player is within this many tiles. */
const ROOST_CLEARANCE = 4;
export const PAUSE_TICKS = { ready: seconds(1), lost: seconds(1.5) };
const HURRY_TICKS = seconds(10);

function beginLife(world: RushWorld): void {
  const roamers = Array.from({ length: ROAMERS[world.difficulty] }, (_, index) => ({
    ...newBat(world, 'roamer', ROOST),
    waitTicks: ROAMER_WAIT_TICKS * (index + 0.5),
  }));
  Object.assign(world, {
    ...{ phase: 'ready', phaseTicks: 0, isMoving: false, frightTicks: 0 },
    ...{ player: { ...START, direction: 'left' }, corners: [START], gap: FULL_GAP },
    chasers: [...roamers, ...world.chasers.filter(({ job }) => job === 'asleep')],
  });
}

function modeOf({ job, waitTicks, isBlue }: Bat): ChaserMode {
  if (job === 'asleep' || waitTicks > 0) return 'home';
  return isBlue ? 'frightened' : 'chase';
}

/** Fills in the public fields that follow from the private ones. */
function publish(world: RushWorld): RushWorld {
  const [left = 0, right = 0] = world.halfDots;
  const target = { x: Math.floor(world.player.x) + 0.5, y: Math.floor(world.player.y) + 0.5 };
  world.dotsLeft = left + right;
  world.bonus = world.bonuses[0] ?? null;
  for (const bat of world.chasers) {
    bat.isBlue &&= world.frightTicks > 0;
    bat.mode = modeOf(bat);
    bat.target = target;
  }
  return world;
}

function create(setup: GameSetup = {}): RushWorld {
  const { seed, difficulty, mode } = checkSetup(setup, [], 'rush');
  const world: RushWorld = {
    ...{ mode, difficulty, tick: 0, ticksLeft: RUSH_TICKS, over: false, won: false, events: [] },
    ...{ score: 0, lives: LIVES, level: 1, progress: 0, history: [], nextId: 0 },
    ...{ tiles: BARE_TILES, layout: { columns: COLUMNS, rows: ROWS, cells: '' } },
    ...{ dotsLeft: 0, halfDots: [0, 0], bonus: null, bonuses: [], redraws: 0 },
    ...{ player: { ...START, direction: 'left' }, chasers: [], corners: [], gap: FULL_GAP },
    ...{ phase: 'ready', phaseTicks: 0, isMoving: false, frightTicks: 0, catches: 0, bestFeast: 0 },
    deck: shuffled({ random: randomFrom(seed) }, [...HALVES.keys()]),
  };
  for (const half of [0, 1]) drawHalf(world, half, half);
  beginLife(world);
  return publish(world);
}

function moveRoamers(world: RushWorld): void {
  const { layout, player } = world;
  for (const bat of world.chasers) {
    if (bat.job !== 'roamer') continue;
    if (bat.waitTicks > 0) {
      const isClear = squaredDistance(bat, player) > ROOST_CLEARANCE * ROOST_CLEARANCE;
      if (bat.waitTicks > 1 || isClear) bat.waitTicks--;
      continue;
    }
    const speed = speedOf(world) * ROAMER_SPEEDS[bat.isBlue ? 'frightened' : 'chasing'];
    travel(layout, bat, speed, () => wayToward(layout, bat, player, bat.isBlue ? -1 : 1));
  }
}

function play(world: RushWorld, input?: MazeChaseInput): void {
  const { player } = world;
  const before = { ...player };
  const turn = DIRECTIONS.find((direction) => direction === input?.turn);
  world.frightTicks = Math.max(0, world.frightTicks - 1);
  steer(world.layout, player, world, turn, speedOf(world));
  wakeBats(world);
  moveTrain(world, before);
  eatFood(world);
  moveRoamers(world);
  if (!meetBats(world)) return;
  world.lives--;
  Object.assign(world, { phase: 'lost', level: Math.ceil(world.level / 2), progress: 0 });
  world.phaseTicks = 0;
  world.events.push({ type: 'lifeLost', x: player.x, y: player.y });
}

function wait(world: RushWorld, phase: keyof typeof PAUSE_TICKS): void {
  if (++world.phaseTicks < PAUSE_TICKS[phase]) return;
  if (phase === 'ready') {
    world.phase = 'play';
    world.events.push({ type: 'go' });
  } else if (world.lives > 0) beginLife(world);
  else world.over = true;
}

function step(before: RushWorld, input?: MazeChaseInput): RushWorld {
  if (before.over) return before;
  const world: RushWorld = {
    ...before,
    events: [],
    player: { ...before.player },
    chasers: before.chasers.map((bat) => ({ ...bat })),
  };
  world.ticksLeft = RUSH_TICKS - ++world.tick;
  if (world.phase === 'play') play(world, input);
  else wait(world, world.phase);
  if (world.tick % SAMPLE_TICKS === 0) world.history = [...world.history, world.score];
  if (world.ticksLeft === HURRY_TICKS) world.events.push({ type: 'hurry' });
  world.over ||= world.ticksLeft === 0;
  if (world.over) world.events.push({ type: 'gameOver' });
  return publish(world);
}

export const rush: Engine<RushEngineTypes> = {
  version: 1,
  codec,
  create,
  step,
  autopilot,
  apply: (_, command) => refuse('A command', command, 'left out: rush has none'),
  outcome: ({ score }) => ({ score, won: false }),
};
