import { create } from './create.js';
import { nextReachableY } from './forecast.js';
import { setOptions } from './options.js';
import { step } from './step.js';
import type { ArkapongInput, ArkapongRules } from './types.js';
import type { World } from './world.js';

const autopilot = (world: World): ArkapongInput => ({ aimY: nextReachableY(world, 'right') });

/** The rules with their private state in view, for the component. */
export const rules = { create, step, autopilot, setOptions };

/**
 * The rules of Arkapong.
 *
 * @example
 * let state = arkapong.create({ seed: 7, options: { pointsBlocks: true } });
 * while (state.tick < 600) state = arkapong.step(state, arkapong.autopilot(state));
 */
export const arkapong: ArkapongRules = rules;
