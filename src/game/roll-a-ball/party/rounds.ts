/** Three rounds, each in another yard, with the standings between them. */
import { pick, type Generator } from '../../core/random.js';
import { seconds } from '../../core/rules.js';
import { countDown, endGame } from '../clock.js';
import { allLevels } from '../yards/levels.js';
import { lineUp } from '../yards/world.js';
import { yardOf } from '../yards/yard.js';
import { addCube, CUBES_AT_ONCE } from './cubes.js';
import type { PartyWorld } from './world.js';

export const ROUND_COUNT = 3;
export const ROUND_TICKS = seconds(45);
const STANDINGS_TICKS = seconds(4);
const READY_TICKS = seconds(2);

export function drawLevels(generator: Generator, first: number | undefined): number[] {
  const levels = first ? [first] : [];
  while (levels.length < ROUND_COUNT) {
    levels.push(
      pick(
        generator,
        allLevels().filter((level) => !levels.includes(level)),
      ) as number,
    );
  }
  return levels;
}

/** Sets out the yard of the world's round. The scores carry over. */
export function setOut(world: PartyWorld, count: number): void {
  const scores = world.totals.at(-1);
  world.level = world.levels[world.round - 1] as number;
  world.players = lineUp(yardOf(world), count).map((ball, seat) => ({
    ...ball,
    score: scores?.[seat] ?? 0,
  }));
  Object.assign(world, {
    ticksLeft: ROUND_TICKS,
    yardTicks: 0,
    cubes: [],
    returns: [],
    touching: [],
  });
  while (world.cubes.length < CUBES_AT_ONCE) addCube(world);
}

export function runRoundClock(world: PartyWorld): void {
  countDown(world);
  if (world.ticksLeft > 0) return;
  world.totals = [...world.totals, world.players.map(({ score }) => score)];
  if (world.round === ROUND_COUNT) return endGame(world);
  world.stage = 'standings';
  world.waitTicks = STANDINGS_TICKS;
  world.events.push({ type: 'roundOver' });
}

export function waitBetweenRounds(world: PartyWorld): void {
  if (--world.waitTicks > 0) return;
  if (world.stage === 'ready') {
    world.stage = 'play';
    world.events.push({ type: 'roundStart' });
    return;
  }
  world.round++;
  world.stage = 'ready';
  world.waitTicks = READY_TICKS;
  setOut(world, world.players.length);
}
