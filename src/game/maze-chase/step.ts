import { settleBonus } from './bonus.js';
import { moveChasers } from './chasers.js';
import { eatDot, meetChasers } from './eating.js';
import { DIRECTIONS } from './grid.js';
import { releaseChasers } from './house.js';
import { refreshChasers, runClocks } from './moods.js';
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
  refreshChasers(world);
  moveChasers(world);
  meetChasers(world);
}

export function step(before: World, input?: MazeChaseInput): World {
  if (before.over) return before;
  const world = draftOf(before);
  world.tick++;
  if (world.phase === 'play') play(world, input);
  else runPhase(world);
  refreshChasers(world);
  return world;
}
