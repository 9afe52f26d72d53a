import type { Engine } from '../core/engine.js';
import { create } from './create.js';
import { nextReachableY } from './forecast.js';
import { setOptions } from './options.js';
import { step } from './step.js';
import type { ArkapongInput, ArkapongOptions, ArkapongRules, ArkapongSetup } from './types.js';
import type { World } from './world.js';

export interface ArkapongEngineTypes {
  state: World;
  input: ArkapongInput;
  command: { type: 'setOptions'; options: Partial<ArkapongOptions> };
  setup: ArkapongSetup;
}

const autopilot = (world: World): ArkapongInput => ({ aimY: nextReachableY(world, 'right') });

export const engine: Engine<ArkapongEngineTypes> = {
  create,
  step,
  autopilot,
  apply: (world, { options }) => setOptions(world, options),
};

/**
 * The rules of Arkapong.
 *
 * @example
 * let state = arkapong.create({ seed: 7, options: { pointsBlocks: true } });
 * while (state.tick < 600) state = arkapong.step(state, arkapong.autopilot(state));
 */
export const arkapong: ArkapongRules = { create, step, autopilot, setOptions };
