import type { RollABallSetup } from './types.js';
import { YARD_COUNT } from './yards/levels.js';

/** It shares no factor with twelve, so every level has its day, and hard ones do not come in a row. */
const DAILY_STRIDE = 5;

/** The daily game without its seed, by the day's number since 1970. */
export const daily = (day: number): RollABallSetup => ({
  mode: 'tour',
  level: 1 + ((day * DAILY_STRIDE) % YARD_COUNT),
});
