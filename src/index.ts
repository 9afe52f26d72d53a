'use client';

export { ArenaGrid } from './components/ArenaGrid.js';
export { Arkapong } from './components/arkapong/Arkapong.js';
export { OptionsPanel } from './components/arkapong/OptionsPanel.js';
export { useGame } from './components/arkapong/useGame.js';
export { GameOverDialog } from './components/GameOverDialog.js';
export { InfoPanel } from './components/InfoPanel.js';
export { Toolbar } from './components/Toolbar.js';

export type { ArkapongHandle, ArkapongProps } from './components/arkapong/Arkapong.js';
export type { ArkapongOptions, ArkapongState } from './game/arkapong/types.js';
export type { Difficulty } from './game/core/rules.js';
export type { GameResult, Status, Theme } from './store/terms.js';
