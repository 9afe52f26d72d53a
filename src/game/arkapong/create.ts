import { checkWholeNumber } from '../core/check.js';
import { randomFrom } from '../core/random.js';
import { checkSetup, type Difficulty, type SharedSetup } from '../core/rules.js';
import { refillBlocks } from './blocks.js';
import { LIVES, serve } from './lives.js';
import { resetMuncher } from './muncher.js';
import { checkAllOptions } from './options.js';
import { PADDLE_LENGTH } from './paddles.js';
import type { ArkapongOptions, ArkapongSetup } from './types.js';
import type { World } from './world.js';

export const DEFAULT_COLUMNS = 48;
export const DEFAULT_ROWS = 27;

/** Cells a second. */
const BALL_SPEEDS: Record<Difficulty, number> = { easy: 14, normal: 22, hard: 30 };

/** The fields of the classic setup. Other modes take them too, but have the usual arena. */
export const SETUP_FIELDS = ['columns', 'rows', 'options'];

/** An arena with its paddles, and nothing else yet. */
export function emptyWorld(
  { seed, difficulty, mode }: SharedSetup,
  options: ArkapongOptions,
  columns = DEFAULT_COLUMNS,
  rows = DEFAULT_ROWS,
): World {
  return {
    mode,
    tick: 0,
    over: false,
    events: [],
    columns,
    rows,
    score: 0,
    lives: LIVES,
    options,
    wind: 'none',
    balls: [],
    paddles: {
      left: { y: rows / 2, length: options.aiPaddle ? PADDLE_LENGTH : rows },
      right: { y: rows / 2, length: PADDLE_LENGTH },
    },
    blocks: [],
    muncher: null,
    random: randomFrom(seed),
    ballSpeed: BALL_SPEEDS[difficulty],
    nextId: 1,
    serveTick: 0,
    visit: null,
    nextWarningTick: 0,
  };
}

export function create(setup: ArkapongSetup = {}): World {
  const shared = checkSetup(setup, SETUP_FIELDS);
  const columns = checkWholeNumber('columns', setup.columns ?? DEFAULT_COLUMNS, 32, 200);
  const rows = checkWholeNumber('rows', setup.rows ?? DEFAULT_ROWS, 18, 120);
  const world = emptyWorld(shared, checkAllOptions(setup.options), columns, rows);
  serve(world);
  refillBlocks(world);
  resetMuncher(world);
  return world;
}
