import { stepOf } from '../core/step.js';
import { settleBonus } from './bonus.js';
import { moveChasers } from './chasers.js';
import { eatDot, meetChasers } from './eating.js';
import { DIRECTIONS } from './grid.js';
import { releaseChasers } from './house.js';
import { refreshChasers, refreshModes, runClocks } from './moods.js';
import { runPhase } from './phases.js';
import { movePlayer } from './player.js';
import type { MazeChaseInput } from './types.js';
import { draftOf, type World } from './world.js';

function play(world: World, input?: MazeChaseInput): void {
  runClocks(world);
  movePlayer(
    world,
    DIRECTIONS.find((direction) => direction === input?.turn),
  );
  settleBonus(world);
  eatDot(world);
  if (world.phase !== 'play') return;
  releaseChasers(world);
  refreshModes(world);
  moveChasers(world);
  meetChasers(world);
}

function playTick(world: World, input?: MazeChaseInput): void {
  if (world.phase === 'play') play(world, input);
  else runPhase(world);
  refreshChasers(world);
}

export const step = /* @__PURE__ */ stepOf(draftOf, playTick);
