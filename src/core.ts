'use client';

export { defineGame } from './components/define/defineGame.js';
export { InfoPanel } from './components/parts/InfoPanel.js';
export { Toolbar } from './components/parts/Toolbar.js';
export { Game } from './components/root/Game.js';
export { ArenaGrid } from './components/screens/ArenaGrid.js';
export { GameOverDialog } from './components/screens/GameOverDialog.js';
export { blip, jingle } from './devices/sound/synth.js';

export type { GameSpec } from './components/define/spec.js';
export type { DefinedGame } from './components/definition.js';
export type { GameProps } from './components/root/Game.js';
export type { Palette } from './devices/palette.js';
export type { GameHandle } from './store/session/handle.js';
