import { checkChoice } from '../core/check.js';
import type { Engine } from '../core/engine.js';
import { paddleCodec } from './codec.js';
import { create } from './create.js';
import { nextReachableY } from './forecast.js';
import { setOptions } from './options.js';
import { step } from './step.js';
import type { ArkapongCommand, ArkapongInput, ArkapongSetup } from './types.js';
import type { World } from './world.js';

export interface ArkapongEngineTypes<State extends World = World> {
  state: State;
  input: ArkapongInput;
  command: ArkapongCommand;
  setup: ArkapongSetup;
}

/** The `apply` of a mode that sets the options itself. */
export function refuseCommand({ mode }: World): never {
  throw new Error(`The options cannot be changed in ${mode}.`);
}

export const classic: Engine<ArkapongEngineTypes> = {
  version: 1,
  codec: paddleCodec,
  create,
  step,
  autopilot: (world) => ({ aimY: nextReachableY(world, 'right') }),
  apply(world, { type, options }) {
    checkChoice('A command', type, ['setOptions']);
    return setOptions(world, options);
  },
  // A rally can go on for ever, so there is no winning.
  outcome: ({ score }) => ({ score, won: false }),
};
