import { rulesOfModes, type Engines } from '../core/engine.js';
import { classic, type RollABallEngineTypes } from './classic.js';
import { party } from './party/index.js';
import { tour } from './tour/index.js';
import type { RollABallRules } from './types.js';

export const engines: Engines<RollABallEngineTypes> = { classic, tour, party };

/**
 * The rules of Roll a Ball, in every mode.
 *
 * @example
 * const state = rollABall.step(rollABall.create({ players: 2 }), { players: [{ x: 1 }, { jump: true }] });
 */
export const rollABall: RollABallRules = /* @__PURE__ */ rulesOfModes(engines);
