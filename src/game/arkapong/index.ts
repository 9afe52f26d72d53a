import { engineOf, rulesOfModes, type Engines } from '../core/engine.js';
import { campaign } from './campaign/index.js';
import { classic, type ArkapongEngineTypes } from './classic.js';
import { survival } from './survival/index.js';
import type { ArkapongRules } from './types.js';
import { versus } from './versus/index.js';
import type { World } from './world.js';

export const engines: Engines<ArkapongEngineTypes> = { classic, survival, campaign, versus };

const withOptions = (): ArkapongRules => ({
  ...rulesOfModes(engines),
  setOptions: (state: World, options) =>
    engineOf(engines, state).apply(state, { type: 'setOptions', options }),
});

/**
 * The rules of Arkapong, in every mode.
 *
 * @example
 * let state = arkapong.create({ seed: 7, options: { pointsBlocks: true } });
 * while (state.tick < 600) state = arkapong.step(state, arkapong.autopilot(state));
 */
export const arkapong: ArkapongRules = /* @__PURE__ */ withOptions();
