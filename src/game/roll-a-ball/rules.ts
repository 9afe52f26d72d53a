/** The public rules. Components import each mode's engine instead, so that they can fetch it later. */
import { defineRules } from '../core/defineRules.js';
import { engines } from './index.js';
import type { RollABallInput, RollABallRules, RollABallSetup } from './types.js';
import type { World } from './world.js';

const define = (): RollABallRules =>
  defineRules<World, string, RollABallInput, RollABallSetup>({
    id: 'roll-a-ball',
    actions: [
      ...['up', 'down', 'left', 'right', 'jump'],
      ...['up2', 'down2', 'left2', 'right2', 'jump2', 'jump3'],
    ],
    ...engines.classic,
    setupFields: ['players'],
    modes: {
      tour: { ...engines.tour, setupFields: ['players', 'level'] },
      party: { ...engines.party, setupFields: ['players', 'level'] },
    },
  });

/**
 * The rules of Roll a Ball, in every mode.
 *
 * @example
 * const state = rollABall.step(rollABall.create({ players: 2 }), { players: [{ x: 1 }, { jump: true }] });
 */
export const rollABall: RollABallRules = /* @__PURE__ */ define();
