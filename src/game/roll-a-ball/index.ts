import { autopilot } from './autopilot.js';
import { create } from './create.js';
import { step } from './step.js';
import type { RollABallRules } from './types.js';

/** The rules with their private state in view, for the component. */
export const rules = { create, step, autopilot };

/**
 * The rules of Roll a Ball.
 *
 * @example
 * const state = rollABall.step(rollABall.create({ players: 2 }), { players: [{ x: 1 }, { jump: true }] });
 */
export const rollABall: RollABallRules = rules;
