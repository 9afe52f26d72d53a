/** How each level is tuned. docs/reference/maze-chase.md credits the figures. */
import { seconds, TICKS_PER_SECOND, type Difficulty } from '../core/rules.js';
import type { World } from './world.js';

/** Tiles a second at 100%. */
const FULL_SPEED = 9.47;
/** The counts of dots in the rules are for a maze with at least this many. */
const FULL_DOT_COUNT = 240;

const SPEED_PERCENTS = [
  {
    from: 1,
    player: 80,
    playerInFright: 90,
    chaser: 75,
    frightened: 50,
    tunnel: 40,
    angry: 80,
    angrier: 85,
  },
  {
    from: 2,
    player: 90,
    playerInFright: 95,
    chaser: 85,
    frightened: 55,
    tunnel: 45,
    angry: 90,
    angrier: 95,
  },
  {
    from: 5,
    player: 100,
    playerInFright: 100,
    chaser: 95,
    frightened: 60,
    tunnel: 50,
    angry: 100,
    angrier: 105,
  },
  {
    from: 21,
    player: 90,
    playerInFright: 100,
    chaser: 95,
    frightened: 60,
    tunnel: 50,
    angry: 100,
    angrier: 105,
  },
] as const;

// By level, from 1. The last entry holds from there on.
const FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1];
const ANGRY_DOTS = [
  20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120,
];

const CHASER_PACES: Record<Difficulty, number> = { easy: 0.8, normal: 1, hard: 1.1 };

export const forLevel = <T>(table: readonly T[], level: number): T =>
  table[Math.min(level, table.length) - 1] as T;

export const tilesPerTick = (percent: number): number =>
  (percent * FULL_SPEED) / 100 / TICKS_PER_SECOND;

function percents(level: number): (typeof SPEED_PERCENTS)[number] {
  let row = 0;
  while (level >= (SPEED_PERCENTS[row + 1]?.from ?? Infinity)) row++;
  return SPEED_PERCENTS[row] ?? SPEED_PERCENTS[0];
}

/** Tiles a tick. */
export const playerSpeed = ({ level, frightTicks }: World): number =>
  tilesPerTick(percents(level)[frightTicks > 0 ? 'playerInFright' : 'player']);

export type Gait = 'chaser' | 'frightened' | 'tunnel' | 'angry' | 'angrier';

/** Tiles a tick. */
export const chaserSpeed = ({ level, difficulty }: World, gait: Gait): number =>
  tilesPerTick(percents(level)[gait]) * CHASER_PACES[difficulty];

export const frightLength = ({ level, difficulty }: World): number =>
  seconds(forLevel(FRIGHT_SECONDS, level) * (difficulty === 'easy' ? 2 : 1));

/** A count of dots, shrunk in proportion for a small maze. */
export const scaledDots = ({ layout }: World, count: number): number =>
  Math.round((count * Math.min(layout.dotCount, FULL_DOT_COUNT)) / FULL_DOT_COUNT);

/** How the hunter moves, for the dots that are left. */
export function hunterGait(world: World): Gait {
  const dots = forLevel(ANGRY_DOTS, world.level);
  if (world.dotsLeft > scaledDots(world, dots)) return 'chaser';
  return world.dotsLeft > scaledDots(world, dots / 2) ? 'angry' : 'angrier';
}
