/** The daily game: one seed for everyone, from midnight to midnight UTC. */
import { DAILY } from '../../game/core/rules.js';
import type { GameModel, GameTypes, Run } from './model.js';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The number of a time's day, since 1970. */
export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

export const today = (): number => dayOf(Date.now());

/** When the next daily game comes. */
export const nextDayAt = (): number => (today() + 1) * DAY_MS;

/** As in 2031-04-09. */
export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** As in 20310409. */
const seedOf = (day: number): number => Number(dateOf(day).replaceAll('-', ''));

export const dailySetup = <T extends GameTypes>(
  { modes }: GameModel<T>,
  day: number,
): Run<T>['setup'] => ({
  ...modes?.daily?.(day),
  difficulty: 'normal',
  seed: seedOf(day),
});

/** The number of a time's day on the player's own calendar. */
export const localDayOf = (time: number): number =>
  dayOf(time - new Date(time).getTimezoneOffset() * 60_000);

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
