import type { Engine } from '../core/engine.js';
import { autopilot } from './autopilot.js';
import { create } from './create.js';
import { step } from './step.js';
import type { RollABallInput, RollABallRules, RollABallSetup } from './types.js';
import type { World } from './world.js';

export interface RollABallEngineTypes {
  state: World;
  input: RollABallInput;
  command: never;
  setup: RollABallSetup;
}

export const engine: Engine<RollABallEngineTypes> = {
  create,
  step,
  autopilot,
  apply: (world) => world,
};

/**
 * The rules of Roll a Ball.
 *
 * @example
 * const state = rollABall.step(rollABall.create({ players: 2 }), { players: [{ x: 1 }, { jump: true }] });
 */
export const rollABall: RollABallRules = { create, step, autopilot };
