export const DAILY_MESSAGES = {
  streak: 'Streak',
  nextDaily: 'Next game at {time}',
  dailyIsReady: 'A new game is ready',
};

export type DailyMessageName = keyof typeof DAILY_MESSAGES | 'mode.daily';
