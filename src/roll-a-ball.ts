'use client';

export { RollABall } from './components/games/roll-a-ball/RollABall.js';

export type {
  RollABallHandle,
  RollABallProps,
  RollABallResult,
} from './components/games/roll-a-ball/api.js';
export type { RollABallState } from './game/roll-a-ball/types.js';
