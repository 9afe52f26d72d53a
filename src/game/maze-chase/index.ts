import { checkChoice } from '../core/check.js';
import type { Engine } from '../core/engine.js';
import { autopilot } from './autopilot.js';
import { codec } from './codec.js';
import { create, recreate } from './create.js';
import { playOn } from './phases.js';
import { step } from './step.js';
import type { MazeChaseInput, MazeChaseSetup } from './types.js';
import type { World } from './world.js';

export interface MazeChaseEngineTypes {
  state: World;
  input: MazeChaseInput;
  command: { type: 'playOn' };
  setup: MazeChaseSetup;
}

export const engine: Engine<MazeChaseEngineTypes> = {
  version: 1,
  codec,
  create,
  recreate,
  step,
  autopilot,
  apply(world, { type }) {
    checkChoice('A command', type, ['playOn']);
    return playOn(world);
  },
  outcome: ({ score, won }) => ({ score, won }),
};
