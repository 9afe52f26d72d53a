import type { Engine } from '../core/engine.js';
import { autopilot } from './autopilot.js';
import { create } from './create.js';
import { playOn } from './phases.js';
import { step } from './step.js';
import type { MazeChaseInput, MazeChaseRules, MazeChaseSetup } from './types.js';
import type { World } from './world.js';

export interface MazeChaseEngineTypes {
  state: World;
  input: MazeChaseInput;
  command: { type: 'playOn' };
  setup: MazeChaseSetup;
}

export const engine: Engine<MazeChaseEngineTypes> = { create, step, autopilot, apply: playOn };

/**
 * The rules of Maze Chase.
 *
 * @example
 * const state = mazeChase.step(mazeChase.create({ level: 3 }), { turn: 'left' });
 */
export const mazeChase: MazeChaseRules = { create, step, autopilot, playOn };
