/** The public rules. Components import each mode's engine instead, so that they can fetch it later. */
import { defineRules } from '../core/defineRules.js';
import { check } from './campaign/parse.js';
import { SETUP_FIELDS as setupFields } from './create.js';
import { engines } from './index.js';
import type { ArkapongCommand, ArkapongInput, ArkapongRules, ArkapongSetup } from './types.js';
import type { World } from './world.js';

function define(): ArkapongRules {
  const rules = defineRules<World, string, ArkapongInput, ArkapongSetup, ArkapongCommand>({
    id: 'arkapong',
    actions: ['up', 'down', 'left', 'right', 'fire', 'up2', 'down2', 'left2', 'right2'],
    ...engines.classic,
    setupFields,
    modes: {
      survival: { ...engines.survival, setupFields },
      campaign: { ...engines.campaign, setupFields: [...setupFields, 'level', 'levels'] },
      versus: { ...engines.versus, setupFields },
      ascent: { ...engines.ascent, setupFields },
    },
  });
  return {
    ...rules,
    check,
    setOptions: (state: World, options) => rules.apply(state, { type: 'setOptions', options }),
  };
}

/**
 * The rules of Arkapong, in every mode.
 *
 * @example
 * let state = arkapong.create({ seed: 7, options: { pointsBlocks: true } });
 * while (state.tick < 600) state = arkapong.step(state, arkapong.autopilot(state));
 */
export const arkapong: ArkapongRules = /* @__PURE__ */ define();
