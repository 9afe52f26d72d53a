import { DAILY } from '../../game/core/rules.js';
import { dateOf, dayOf, localDayOf } from '../../store/days.js';

/** The award for having played on one of the player's own days. */
export const dayAward = (game: string, day: number): string => `${game}:played/${dateOf(day)}`;

/** How many of the player's own days in a row have been played. Until today's is, yesterday's streak stands. */
export function streakOf(game: string, awards: readonly string[]): number {
  const now = Date.now();
  const localToday = localDayOf(now);
  // Stored awards of this older form name UTC days. East of Greenwich, the last may be a day early.
  const utcPrefix = `${game}:${DAILY}/`;
  const utcDays = awards.flatMap((award) =>
    award.startsWith(utcPrefix) ? [dayOf(Date.parse(award.slice(utcPrefix.length)))] : [],
  );
  const excusedDay = new Date(now).getTimezoneOffset() < 0 && Math.max(...utcDays) + 1;

  let streak = 0;
  // From tomorrow, which a player who has travelled west may have played already.
  for (let day = localToday + 1; ; day--) {
    if (awards.includes(dayAward(game, day)) || utcDays.includes(day)) streak++;
    else if (day < localToday && day !== excusedDay) return streak;
  }
}
