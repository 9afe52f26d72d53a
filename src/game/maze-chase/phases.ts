/** The pauses in play: getting ready, a lost life, a cleared level. */
import { seconds } from '../core/rules.js';
import { centreOfTile } from './grid.js';
import { readLayout, rowsOf, type Layout } from './layout.js';
import { mazeOfLevel } from './mazes.js';
import { refreshChasers } from './moods.js';
import {
  draftOf,
  ROLES,
  type Chaser,
  type Level,
  type Life,
  type Phase,
  type World,
} from './world.js';

export const PHASE_TICKS: Record<Phase, number> = {
  ready: seconds(1.5),
  play: Infinity,
  lost: seconds(1.5),
  clear: seconds(2),
};

export function beginPhase(world: World, phase: Phase): void {
  world.phase = phase;
  world.phaseTicks = 0;
}

function chaserAtStart(layout: Layout, role: Chaser['role'], index: number): Chaser {
  const shared =
    role === 'hunter' ? layout.doorstep : layout.perches[(index - 1) % layout.perches.length];
  const tile = layout.homes[index]?.tile ?? (shared as number);
  const isOut = layout.stepsOut[tile] === 0;
  const place = centreOfTile(layout, tile);
  return {
    role,
    ...place,
    direction: isOut ? 'left' : 'up',
    mode: isOut ? 'scatter' : 'home',
    target: place,
    isWaiting: !isOut && role !== 'hunter',
    isBlue: false,
    tunnelTicks: 0,
  };
}

const freshLife = (layout: Layout): Life => ({
  phase: 'ready',
  phaseTicks: 0,
  player: { ...centreOfTile(layout, layout.start), direction: 'left' },
  chasers: ROLES.slice(0, layout.homes.length || ROLES.length).map((role, index) =>
    chaserAtStart(layout, role, index),
  ),
  isMoving: false,
  clock: 0,
  frightTicks: 0,
  catches: 0,
  houseDots: 0,
  ticksWithoutDot: 0,
  bonus: null,
  bonusTicks: 0,
});

export const freshLevel = (layout: Layout): Level => ({
  ...freshLife(layout),
  layout,
  tiles: rowsOf(layout),
  dotsLeft: layout.dotCount,
  hasLostLifeInLevel: false,
});

function nextLevel(world: World): void {
  world.level++;
  Object.assign(
    world,
    freshLevel(world.hasOwnMaze ? world.layout : readLayout(mazeOfLevel(world.level))),
  );
}

/** Counts the present phase's ticks, and moves on when its time is up. */
export function runPhase(world: World): void {
  if (++world.phaseTicks < PHASE_TICKS[world.phase]) return;
  if (world.phase === 'ready') {
    beginPhase(world, 'play');
    world.events.push({ type: 'go' });
  } else if (world.phase === 'lost') {
    world.over = world.lives === 0;
    if (world.over) world.events.push({ type: 'gameOver' });
    else Object.assign(world, freshLife(world.layout), { hasLostLifeInLevel: true });
  } else if (world.won || world.level < world.lastLevel) {
    nextLevel(world);
  } else {
    world.over = world.won = true;
    world.events.push({ type: 'victory' });
  }
}

/** The setup's clock may run out as a level is cleared, which wins nothing. */
export const isVictory = (world: World): boolean =>
  world.over && world.phase === 'clear' && world.ticksLeft !== 0;

export function playOn(before: World): World {
  if (!isVictory(before)) return before;
  const world = { ...draftOf(before), over: false };
  nextLevel(world);
  refreshChasers(world);
  return world;
}
