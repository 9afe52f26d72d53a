import { checkWholeNumber } from '../core/check.js';
import { randomFrom } from '../core/random.js';
import { checkSetup, type SharedSetup } from '../core/rules.js';
import { GAME_TICKS } from './clock.js';
import { scatterCubes } from './cubes.js';
import type { RollABallSetup } from './types.js';
import { BALL_RADIUS, type Ball, type World } from './world.js';

export const MAX_PLAYERS = 3;

/** Evenly round the centre. Player 1 is at the right and 2 at the left, as their keys are. */
// prettier-ignore
const STARTS: readonly (readonly [x: number, z: number][])[] = [
  [[0, 0]],
  [[2.5, 0], [-2.5, 0]],
  [[2.165, 1.25], [-2.165, 1.25], [0, -2.5]],
];

export const ballAt = ([x, z]: readonly [number, number]): Ball => ({
  score: 0,
  x,
  y: BALL_RADIUS,
  z,
  vx: 0,
  vy: 0,
  vz: 0,
  isGrounded: true,
  spinX: 0,
  spinZ: 0,
  orientation: [0, 0, 0, 1],
});

/** With no balls and no cubes yet. */
export const emptyWorld = ({ seed, difficulty, mode }: SharedSetup): World => ({
  mode,
  tick: 0,
  over: false,
  events: [],
  ticksLeft: GAME_TICKS,
  players: [],
  cubes: [],
  winners: [],
  random: randomFrom(seed),
  difficulty,
  touching: [],
  costTicks: {},
});

export const checkPlayers = ({ players }: RollABallSetup): number =>
  checkWholeNumber('players', players ?? 1, 1, MAX_PLAYERS);

export function create(setup: RollABallSetup = {}): World {
  const world = emptyWorld(checkSetup(setup, ['players']));
  world.players = STARTS[checkPlayers(setup) - 1]?.map(ballAt) ?? [];
  scatterCubes(world);
  return world;
}
