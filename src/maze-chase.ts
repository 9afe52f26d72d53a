'use client';

export { MazeChase } from './components/games/maze-chase/MazeChase.js';

export type { MazeChaseHandle, MazeChaseProps } from './components/games/maze-chase/MazeChase.js';
export type { MazeChaseState } from './game/maze-chase/types.js';
