/** How a language writes numbers, lists and dates. */
import { TICKS_PER_SECOND } from '../../game/core/rules.js';
import { PLAIN_ENGLISH, type Grammar } from '../../game/core/template.js';

export interface Formats extends Grammar {
  /** Undefined if no language has been named. */
  readonly tag: string | undefined;
  /** Takes a number, or a stopwatch's text. */
  figure(value: number | string): string;
  /** Takes a day in UTC, as `2027-01-31`. */
  date(day: string): string;
  /** The time of day on the player's clock. */
  time(at: number): string;
}

/** The canonical form of a language tag as people write it, such as `pt_br`. Undefined if it is none. */
function languageTag(text: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(text.trim().replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

function createFormats(tag: string | undefined): Formats {
  const time = (at: number): string => new Date(at).toLocaleTimeString(tag, { timeStyle: 'short' });
  if (!tag) return { ...PLAIN_ENGLISH, tag, time, figure: String, date: String };
  const numbers = new Intl.NumberFormat(tag);
  const plurals = new Intl.PluralRules(tag);
  const lists = new Intl.ListFormat(tag);
  const dates = new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeZone: 'UTC' });
  const decimalSign = numbers.formatToParts(0.5).find(({ type }) => type === 'decimal')?.value;
  return {
    tag,
    time,
    pluralOf: (count) => plurals.select(count),
    write(value) {
      if (typeof value === 'object') return lists.format(value.map(numbers.format));
      return typeof value === 'number' ? numbers.format(value) : value;
    },
    figure: (value) =>
      typeof value === 'number' ? numbers.format(value) : value.replace('.', decimalSign ?? '.'),
    // A saved game's day may have been damaged.
    date: (day) => (Number.isNaN(Date.parse(day)) ? day : dates.format(Date.parse(day))),
  };
}

/** Making a formatter is slow, and the score is written at every change. */
const cache = new Map<string, Formats>();

export function formatsOf(locale = ''): Formats {
  const formats = cache.get(locale) ?? createFormats(languageTag(locale));
  cache.set(locale, formats);
  return formats;
}

/** A number of ticks as minutes and seconds. */
export function clockText(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
