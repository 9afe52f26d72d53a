import { checkWholeNumber } from '../core/check.js';
import { randomFrom } from '../core/random.js';
import { checkSetup } from '../core/rules.js';
import { readLayout } from './layout.js';
import { mazeOfLevel } from './mazes.js';
import { refreshChasers } from './moods.js';
import { freshLevel } from './phases.js';
import { checkWalls } from './read.js';
import type { MazeChaseSetup } from './types.js';
import type { World } from './world.js';

const LIVES = 3;
export const DEFAULT_LAST_LEVEL = 13;
export const HIGHEST_LEVEL = 255;
export const SETUP_FIELDS = ['maze', 'level', 'lastLevel'];

export function create(setup: MazeChaseSetup = {}): World {
  if (typeof setup?.maze === 'string') checkWalls(setup.maze);
  return recreate(setup);
}

/** Also takes a maze with mistaken walls, which saves and replays may have. */
export function recreate(setup: MazeChaseSetup = {}): World {
  const { seed, difficulty, mode } = checkSetup(setup, SETUP_FIELDS);
  const level = checkWholeNumber('level', setup.level ?? 1, 1, HIGHEST_LEVEL);
  const maze = setup.maze ?? undefined;
  const world: World = {
    mode,
    tick: 0,
    over: false,
    events: [],
    score: 0,
    lives: LIVES,
    level,
    won: false,
    random: randomFrom(seed),
    difficulty,
    lastLevel: checkWholeNumber(
      'lastLevel',
      setup.lastLevel ?? DEFAULT_LAST_LEVEL,
      1,
      HIGHEST_LEVEL,
    ),
    hasOwnMaze: maze !== undefined,
    bonusesEaten: [],
    ...freshLevel(readLayout(maze ?? mazeOfLevel(level))),
  };
  refreshChasers(world);
  return world;
}
