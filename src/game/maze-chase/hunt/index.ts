/** Hunt: one player is the firefly, and the others are bats. Whoever catches it becomes it. */
import { checkWholeNumber, refuse } from '../../core/check.js';
import type { Engine } from '../../core/engine.js';
import { randomFrom, wholeBetween } from '../../core/random.js';
import { shuffled } from '../../core/shuffle.js';
import { checkSetup, seconds } from '../../core/rules.js';
import { MIN_SEATS } from '../../core/seats.js';
import { packTurn, unpackTurn } from '../codec.js';
import { DIRECTIONS, snapToTile } from '../grid.js';
import { steer } from '../player.js';
import { travel } from '../travel.js';
import type { MazeChaseInput, MazeChaser, MazeChaseSetup, MazeSeatInput } from '../types.js';
import { ROLES } from '../world.js';
import { botInput, chase } from './bots.js';
import { CENTRE, CORNERS, FULL_TILES } from './maze.js';
import { eatFood, FULL_COUNT, handOver, meetBats } from './meeting.js';
import {
  HUNT_TICKS,
  MAX_PLAYERS,
  READY_TICKS,
  REST_TICKS,
  speedOf,
  type HuntWorld,
  type Runner,
} from './world.js';

export interface HuntEngineTypes {
  state: HuntWorld;
  input: MazeChaseInput;
  command: never;
  setup: MazeChaseSetup;
}

const HURRY_TICKS = seconds(10);
/** A seat's byte has its turn below this bit. */
const DASH_BIT = 8;

/** Fills in the fields that the state shares with the other modes. */
function publish(world: HuntWorld): HuntWorld {
  const { x, y, direction } = world.runners[world.firefly] as Runner;
  const target = snapToTile({ x, y });
  const chaserOf = ({ x, y, direction, isBlue, dazedTicks }: Runner, index: number): MazeChaser => {
    const mode = dazedTicks > 0 ? 'caught' : isBlue ? 'frightened' : 'chase';
    return { x, y, direction, mode, target, role: ROLES[index] as MazeChaser['role'] };
  };
  world.score = world.scores[0] as number;
  world.player = { x, y, direction };
  world.chasers = world.runners.map(chaserOf).filter((_, index) => index !== world.firefly);
  return world;
}

function create(setup: MazeChaseSetup = {}): HuntWorld {
  const { seed, difficulty, mode } = checkSetup(setup, ['players'], 'hunt');
  const seats = checkWholeNumber('players', setup.players ?? MAX_PLAYERS, MIN_SEATS, MAX_PLAYERS);
  const generator = { random: randomFrom(seed) };
  const firefly = wholeBetween(generator, 0, seats - 1);
  // One bat alone could never trap the firefly, so two players get two more.
  const runners = shuffled(generator, CORNERS)
    .slice(0, seats === MIN_SEATS ? MAX_PLAYERS : seats)
    .map((corner, index): Runner => ({
      ...(index === firefly ? CENTRE : corner),
      ...{ direction: 'up', isMoving: false, restTicks: 0, dazedTicks: 0, isBlue: false },
    }));
  const columns = FULL_TILES[0]?.length ?? 0;
  return publish({
    ...{ mode, difficulty, tick: 0, ticksLeft: HUNT_TICKS, over: false, won: false, events: [] },
    ...{ score: 0, scores: Array<number>(seats).fill(0), winners: [], lives: 0, level: 1 },
    ...{ tiles: FULL_TILES, dotsLeft: FULL_COUNT, bonus: null, salt: generator.random },
    ...{ runners, firefly, frightTicks: 0, handover: null },
    ...{ player: runners[firefly] as Runner, chasers: [] },
    layout: { columns, rows: FULL_TILES.length, cells: FULL_TILES.join('') },
  });
}

function move(world: HuntWorld, index: number, input: MazeSeatInput | undefined): void {
  const { layout } = world;
  const runner = world.runners[index] as Runner;
  runner.restTicks = Math.max(0, runner.restTicks - 1);
  runner.dazedTicks = Math.max(0, runner.dazedTicks - 1);
  runner.isBlue &&= world.frightTicks > 0;
  if (index >= world.scores.length)
    return void travel(layout, runner, speedOf(world, index), () => chase(world, runner));
  if (input?.dash === true && index !== world.firefly && runner.restTicks === 0) {
    runner.restTicks = REST_TICKS;
    world.events.push({ type: 'dash', player: index, x: runner.x, y: runner.y });
  }
  const turn = DIRECTIONS.find((direction) => direction === input?.turn);
  steer(layout, runner, runner, turn, speedOf(world, index));
}

function play(world: HuntWorld, input?: MazeChaseInput): void {
  world.frightTicks = Math.max(0, world.frightTicks - 1);
  world.runners.forEach((_, index) => move(world, index, input?.players?.[index]));
  if (world.handover?.tick === world.tick) handOver(world, world.handover.seat);
  if (world.handover) return;
  eatFood(world);
  meetBats(world);
}

function end(world: HuntWorld): void {
  const best = Math.max(...world.scores);
  world.winners = world.scores.flatMap((score, seat) => (score === best ? [seat] : []));
  Object.assign(world, { over: true, won: world.winners.includes(0) });
  world.events.push({ type: 'gameOver' });
}

function step(before: HuntWorld, input?: MazeChaseInput): HuntWorld {
  if (before.over) return before;
  const world: HuntWorld = {
    ...before,
    events: [],
    runners: before.runners.map((runner) => ({ ...runner })),
  };
  world.ticksLeft = HUNT_TICKS - ++world.tick;
  if (world.tick === READY_TICKS) world.events.push({ type: 'go' });
  if (world.tick > READY_TICKS) play(world, input);
  if (world.ticksLeft === HURRY_TICKS) world.events.push({ type: 'hurry' });
  if (world.ticksLeft === 0) end(world);
  return publish(world);
}

export const hunt: Engine<HuntEngineTypes> = {
  version: 1,
  codec: {
    pack: (input, { scores }) =>
      scores.map((_, seat) => {
        const own = input?.players?.[seat];
        return packTurn(own?.turn) + (own?.dash === true ? DASH_BIT : 0);
      }),
    unpack: (bytes) => ({
      players: Array.from(bytes, (byte) => ({
        turn: unpackTurn(byte % DASH_BIT),
        dash: (byte & DASH_BIT) > 0,
      })),
    }),
  },
  create,
  step,
  autopilot: (world) => ({ players: world.scores.map((_, seat) => botInput(world, seat)) }),
  apply: (_, command) => refuse('A command', command, 'left out: hunt has none'),
  outcome: ({ scores, winners }, seat) => ({
    score: scores[seat] ?? 0,
    won: winners.includes(seat),
    scores: [...scores],
    winners: [...winners],
  }),
};
