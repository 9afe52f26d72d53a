'use client';

export { Leaderboard } from './features/contests/Leaderboard.js';

export type { LeaderboardProps } from './features/contests/Leaderboard.js';
