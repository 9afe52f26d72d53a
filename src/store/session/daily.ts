/** The daily game: one seed for everyone, from midnight to midnight UTC. */
import { DAILY } from '../../game/core/rules.js';
import type { GameModel, GameTypes, Run } from './model.js';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The number of a time's day, since 1970. */
export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

export const today = (): number => dayOf(Date.now());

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

/** The award for having played on a date. */
export const dayAward = (game: string, date: string): string => `${game}:${DAILY}/${date}`;

/** How many days in a row have been played. Until today's is, yesterday's streak still stands. */
export function streakOf(game: string, awards: readonly string[]): number {
  const hasPlayed = (day: number): boolean => awards.includes(dayAward(game, dateOf(day)));
  const last = hasPlayed(today()) ? today() : today() - 1;
  let streak = 0;
  while (hasPlayed(last - streak)) streak++;
  return streak;
}
