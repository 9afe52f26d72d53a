'use client';

export { MazeChase } from './components/maze-chase/MazeChase.js';

export type { MazeChaseHandle, MazeChaseProps } from './components/maze-chase/MazeChase.js';
export type { MazeChaseState } from './game/maze-chase/types.js';
