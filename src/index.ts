'use client';

export { ArenaGrid } from './components/screens/ArenaGrid.js';
export { Arkapong } from './components/games/arkapong/Arkapong.js';
export { arkapongGame } from './components/games/arkapong/definition.js';
export { OptionsPanel } from './components/games/arkapong/OptionsPanel.js';
export { useGame, useGameState } from './components/games/arkapong/useGame.js';
export { GameOverDialog } from './components/screens/GameOverDialog.js';
export { InfoPanel } from './components/parts/InfoPanel.js';
export { Toolbar } from './components/parts/Toolbar.js';

export type { ArkapongHandle, ArkapongProps } from './components/games/arkapong/api.js';
export type { ArkapongEvent } from './game/arkapong/events.js';
export type { ArkapongInput, ArkapongOptions, ArkapongState } from './game/arkapong/types.js';
export type { Difficulty } from './game/core/rules.js';
export type { GameResult, GameLayout, GameSettings, Status, Theme } from './store/types.js';
