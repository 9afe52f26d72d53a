'use client';

export { contests } from './features/contests/index.js';
export { daily } from './features/daily/index.js';
export { leaderboards } from './features/leaderboards/index.js';
export { replays } from './features/replays/index.js';
export { rooms } from './features/rooms/index.js';
export { saves } from './features/saves/index.js';
export { scores } from './features/scores/index.js';
