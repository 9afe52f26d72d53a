'use client';

export { mazeChaseGame } from './components/games/maze-chase/definition.js';
export { MazeChase } from './components/games/maze-chase/MazeChase.js';
export { useGame, useGameState } from './components/games/maze-chase/useGame.js';
export { ArenaGrid } from './components/screens/ArenaGrid.js';
export { GameOverDialog } from './components/screens/GameOverDialog.js';
export { InfoPanel } from './components/parts/InfoPanel.js';
export { Toolbar } from './components/parts/Toolbar.js';

export type { MazeChaseHandle, MazeChaseProps } from './components/games/maze-chase/MazeChase.js';
export type { MazeChaseInput, MazeChaseState } from './game/maze-chase/types.js';
export type { MazeChaseEvent } from './game/maze-chase/world.js';
