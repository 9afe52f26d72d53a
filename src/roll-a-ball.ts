'use client';

export { RollABall } from './components/roll-a-ball/RollABall.js';

export type {
  RollABallHandle,
  RollABallProps,
  RollABallResult,
} from './components/roll-a-ball/RollABall.js';
export type { RollABallState } from './game/roll-a-ball/types.js';
