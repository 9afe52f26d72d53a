import type { SCORE_MESSAGES } from './messages.js';
import type { SCORE_REST_MESSAGES } from './restMessages.js';

/** The text that is fetched with this feature's sheets. */
export const SCORE_SHEET_MESSAGES = {
  keepScores: 'Keep scores on this device',
  erase: 'Erase scores and settings',
  forgetQuestion: 'Stop keeping scores on this device?',
  drawingsStay: 'Your drawings in the level editor stay.',
  forgetSure: 'Yes, remove them',
  eraseQuestion: 'Erase everything? This cannot be undone.',
  eraseSure: 'Yes, erase',
  erased: 'Erased',
  'loss.scores': '{count, plural, one {# high score} other {# high scores}}, with any replays',
  'loss.progress': 'Your progress: stars, medals, levels and streaks',
  'loss.saves': '{count, plural, one {# saved game} other {# saved games}}',
  'loss.drawings': 'Your drawings in the level editor',
  'loss.settings': 'Your settings',
};

export type ScoreMessageName = keyof (typeof SCORE_MESSAGES &
  typeof SCORE_REST_MESSAGES &
  typeof SCORE_SHEET_MESSAGES);
