import { checkChoice } from '../core/check.js';
import type { Engine, Engines } from '../core/engine.js';
import { CLASSIC } from '../core/rules.js';
import { campaign } from './campaign/index.js';
import { classic, type ArkapongEngineTypes } from './classic.js';
import { survival } from './survival/index.js';
import type { ArkapongRules } from './types.js';
import { versus } from './versus/index.js';
import type { World } from './world.js';

export const engines: Engines<ArkapongEngineTypes> = { classic, survival, campaign, versus };

/** A state from before there were modes names none. */
const engineOf = ({ mode = CLASSIC }: { mode?: string }): Engine<ArkapongEngineTypes> =>
  engines[mode] as Engine<ArkapongEngineTypes>;

/**
 * The rules of Arkapong, in every mode.
 *
 * @example
 * let state = arkapong.create({ seed: 7, options: { pointsBlocks: true } });
 * while (state.tick < 600) state = arkapong.step(state, arkapong.autopilot(state));
 */
export const arkapong: ArkapongRules = {
  create(setup) {
    const mode = checkChoice('mode', setup?.mode ?? CLASSIC, Object.keys(engines));
    return engineOf({ mode }).create(setup);
  },
  step: (state: World, input) => engineOf(state).step(state, input),
  autopilot: (state: World) => engineOf(state).autopilot(state),
  setOptions: (state: World, options) =>
    engineOf(state).apply(state, { type: 'setOptions', options }),
};
