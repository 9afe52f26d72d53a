/** Scatter, chase and fright: the clocks, and the turning round that marks a change. */
import { seconds } from '../core/rules.js';
import { offsetAcross, offsetDown, OPPOSITE, STEPS } from './grid.js';
import { frightLength, hunterGait } from './levels.js';
import { targetOf } from './targets.js';
import type { ChaserMode } from './types.js';
import { isRoaming, type Chaser, type World } from './world.js';

/** When the clock switches: scatter 7 s, chase 20, then 7, 20, 5, 20 and 5, and chase for good. */
const SWITCH_TICKS = [7, 27, 34, 54, 59, 79, 84].map(seconds);

export function roamingMode(world: World, chaser: Chaser): ChaserMode {
  if (chaser.isBlue) return 'frightened';
  if (chaser.role === 'hunter' && hunterGait(world) !== 'chaser') return 'chase';
  let switches = 0;
  while (world.clock >= (SWITCH_TICKS[switches] ?? Infinity)) switches++;
  return switches % 2 ? 'chase' : 'scatter';
}

export function refreshModes(world: World): void {
  for (const chaser of world.chasers)
    if (isRoaming(chaser)) chaser.mode = roamingMode(world, chaser);
}

/** Brings each chaser's public mode and target up to date. */
export function refreshChasers(world: World): void {
  refreshModes(world);
  for (const chaser of world.chasers) chaser.target = targetOf(world, chaser);
}

function turnRound(chaser: Chaser): void {
  if (isRoaming(chaser)) chaser.direction = OPPOSITE[chaser.direction];
}

export function runClocks(world: World): void {
  if (world.frightTicks > 0) {
    if (--world.frightTicks === 0) for (const chaser of world.chasers) chaser.isBlue = false;
  } else if (SWITCH_TICKS.includes(++world.clock)) {
    world.chasers.forEach(turnRound);
  }
}

export function frighten(world: World): void {
  const { player, layout } = world;
  world.frightTicks = frightLength(world);
  world.catches = 0;
  for (const chaser of world.chasers) {
    chaser.isBlue = chaser.mode !== 'caught';
    const { x, y } = STEPS[chaser.direction];
    const isClosingIn =
      x * offsetAcross(layout, chaser.x, player.x) + y * offsetDown(layout, chaser.y, player.y) > 0;
    if (isClosingIn) turnRound(chaser);
  }
}
