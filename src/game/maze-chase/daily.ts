import type { MazeChaseSetup } from './types.js';

/** The daily game, without its seed: the classic one. */
export const daily = (): MazeChaseSetup => ({});
