'use client';

export { Arcade } from './components/arcade/Arcade.js';

export type { ArcadeHandle, ArcadeProps } from './components/arcade/Arcade.js';
