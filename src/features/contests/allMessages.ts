import { ONLINE_MESSAGES } from '../leaderboards/index.js';
import { SCORE_MESSAGES, SCORE_REST_MESSAGES } from '../scores/index.js';
import { CONTEST_MESSAGES } from './messages.js';

/** With those of the tables, which a contest and `Leaderboard` show by themselves. */
export const ALL_CONTEST_MESSAGES = {
  ...SCORE_MESSAGES,
  ...SCORE_REST_MESSAGES,
  ...ONLINE_MESSAGES,
  ...CONTEST_MESSAGES,
};
