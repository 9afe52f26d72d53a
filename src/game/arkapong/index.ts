import type { Engines } from '../core/engine.js';
import { classic, type ArkapongEngineTypes } from './classic.js';
import { setOptions } from './options.js';
import type { ArkapongRules } from './types.js';

export const engines: Engines<ArkapongEngineTypes> = { classic };

const { create, step, autopilot } = classic;

/**
 * The rules of Arkapong.
 *
 * @example
 * let state = arkapong.create({ seed: 7, options: { pointsBlocks: true } });
 * while (state.tick < 600) state = arkapong.step(state, arkapong.autopilot(state));
 */
export const arkapong: ArkapongRules = { create, step, autopilot, setOptions };
