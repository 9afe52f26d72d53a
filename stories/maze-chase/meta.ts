import { preset as definition } from '../../src/components/games/maze-chase/preset.js';
import type { Scene } from '../Stage.js';
import { range } from '../support/controls.js';
import { gameMeta } from '../support/gameMeta.js';

const meta = gameMeta(definition);

/** What the stories of Maze Chase share. */
export const mazeMeta = {
  ...meta,
  // A text control starts empty, which is no maze. The story of `maze` has one.
  argTypes: {
    ...meta.argTypes,
    maze: { control: false as const },
    level: range(1, 255),
    lastLevel: range(1, 255),
  },
};

/** The end of the last level. */
export const VICTORY: Scene = {
  status: 'over',
  state: { score: 4210, won: true, phase: 'clear' },
};

/** A real game, lost after one move. That eats a few sparks, since a score of 0 enters no table. */
export const DEFEAT: Scene = { isRecorded: true, tap: 'left', ticks: 20_000 };
