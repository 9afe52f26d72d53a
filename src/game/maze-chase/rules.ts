/** The public rules. Components import the engine instead, which leaves out `defineRules`. */
import { defineRules } from '../core/defineRules.js';
import { SETUP_FIELDS } from './create.js';
import { hunt } from './hunt/index.js';
import { engine } from './index.js';
import { playOn } from './phases.js';
import { check } from './read.js';
import { rush } from './rush/index.js';
import type { MazeChaseInput, MazeChaseRules, MazeChaseSetup, MazeChaseState } from './types.js';

const define = (): MazeChaseRules => ({
  ...defineRules<MazeChaseState, string, MazeChaseInput, MazeChaseSetup, { type: 'playOn' }>({
    id: 'maze-chase',
    actions: ['up', 'down', 'left', 'right'],
    ...engine,
    setupFields: SETUP_FIELDS,
    modes: { rush, hunt: { ...hunt, setupFields: ['players'] } },
  }),
  playOn,
  check,
});

/**
 * The rules of Maze Chase.
 *
 * @example
 * const state = mazeChase.step(mazeChase.create({ level: 3 }), { turn: 'left' });
 */
export const mazeChase: MazeChaseRules = /* @__PURE__ */ define();
