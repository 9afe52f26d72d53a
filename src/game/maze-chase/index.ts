import { autopilot } from './autopilot.js';
import { create } from './create.js';
import { playOn } from './phases.js';
import { step } from './step.js';
import type { MazeChaseRules } from './types.js';

/** The rules with their private state in view, for the component. */
export const rules = { create, step, autopilot, playOn };

/**
 * The rules of Maze Chase.
 *
 * @example
 * const state = mazeChase.step(mazeChase.create({ level: 3 }), { turn: 'left' });
 */
export const mazeChase: MazeChaseRules = rules;
