/** Days as numbers since 1970, in UTC unless they are called local. */

export const DAY_MS = 24 * 60 * 60 * 1000;

export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

export const today = (): number => dayOf(Date.now());

/** The next midnight. */
export const nextDayAt = (): number => (today() + 1) * DAY_MS;

/** As in 2031-04-09. */
export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The number of a time's day on the player's own calendar. */
export const localDayOf = (time: number): number =>
  dayOf(time - new Date(time).getTimezoneOffset() * 60_000);
