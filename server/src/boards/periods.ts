import { PERIODS, type Period } from '../../../src/online/protocol.js';

/** Day 0 was a Thursday, and a week begins on Monday. */
export const mondayOf = (day: number): number => day - ((day + 3) % 7);

/** The key in the `bests` table of the period that contains `day`. */
export const periodKey = (period: Period, day: number): string =>
  ({ day: `day ${day}`, week: `week ${mondayOf(day)}`, all: 'all' })[period];

export const periodKeysOf = (day: number): string[] =>
  PERIODS.map((period) => periodKey(period, day));

/** The keys of the periods that can still be read or written. A daily score may come an hour late, and is ranked in its own day. */
export const livePeriodKeys = (today: number): string[] => [
  ...new Set([today - 1, today, today + 1].flatMap(periodKeysOf)),
];
