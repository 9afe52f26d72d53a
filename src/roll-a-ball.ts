'use client';

export { rollABallGame } from './components/games/roll-a-ball/definition.js';
export { RollABall } from './components/games/roll-a-ball/RollABall.js';
export { useGame, useGameState } from './components/games/roll-a-ball/useGame.js';
export { ArenaGrid } from './components/screens/ArenaGrid.js';
export { GameOverDialog } from './components/screens/GameOverDialog.js';
export { InfoPanel } from './components/parts/InfoPanel.js';
export { Toolbar } from './components/parts/Toolbar.js';

export type {
  RollABallHandle,
  RollABallProps,
  RollABallResult,
} from './components/games/roll-a-ball/api.js';
export type { RollABallInput, RollABallState } from './game/roll-a-ball/types.js';
export type { RollABallEvent } from './game/roll-a-ball/world.js';
