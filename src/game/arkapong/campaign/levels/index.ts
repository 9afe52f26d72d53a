/** The built-in levels. Any change to one needs a new version of the campaign's rules. */
import { parseLevels, type LevelPlan } from '../parse.js';
import { FOUNDRY } from './foundry.js';
import { HARBOUR } from './harbour.js';
import { MEADOW } from './meadow.js';
import { STARS } from './stars.js';
import { VOLCANO } from './volcano.js';

export const WORLD_COUNT = 5;
export const LEVELS_PER_WORLD = 6;

let plans: readonly LevelPlan[] | undefined;

export const builtInLevels = (): readonly LevelPlan[] =>
  (plans ??= parseLevels([MEADOW, FOUNDRY, VOLCANO, HARBOUR, STARS].join('---')));
