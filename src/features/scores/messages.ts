export const SCORE_MESSAGES = {
  highScores: 'High scores',
  whatIsStored:
    'The game itself sends nothing anywhere, but the site that shows it can read your scores and play. This browser keeps the settings you change and, only if you say yes, your nickname, scores with their dates and replays, saved games and progress.',
};
