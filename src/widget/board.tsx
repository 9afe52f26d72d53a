import { Leaderboard, type LeaderboardProps } from '../features/contests/Leaderboard.js';
import { mountComponent } from './mount.js';

export const mountPart = mountComponent((props) => (
  <Leaderboard {...(props as object as LeaderboardProps)} />
));
