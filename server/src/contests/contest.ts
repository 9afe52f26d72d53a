/** A stored contest, and its days, which are those of its own time zone. */
import { DateTime } from 'luxon';
import { DAY_MS } from '../../../src/store/days.js';
import type { Tables } from '../db/tables.js';
import type { ContestDefinition } from './definition.js';

export interface Contest extends ContestDefinition {
  readonly id: string;
  readonly salt: string;
  /** -Infinity and Infinity where it has no such time. */
  readonly opensAt: number;
  readonly closesAt: number;
}

export function contestOf({ id, salt, definition }: Tables['arkapong_contests']): Contest {
  const given: ContestDefinition = JSON.parse(definition);
  const opensAt = given.opens ? Date.parse(given.opens) : -Infinity;
  return {
    ...given,
    id,
    salt,
    opensAt,
    closesAt: given.closes ? Date.parse(given.closes) : Infinity,
  };
}

/** The number since 1970 of the date that it is in the contest's zone. */
export function contestDay({ timeZone }: Contest, time: number): number {
  const { year, month, day } = DateTime.fromMillis(time, { zone: timeZone });
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

export const startOfDay = ({ timeZone }: Contest, day: number): number =>
  DateTime.fromMillis(day * DAY_MS, { zone: 'utc' })
    .setZone(timeZone, { keepLocalTime: true })
    .toMillis();
