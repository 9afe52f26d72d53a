import { isSpoken, LANGUAGES, loadLocale, preferredLocale } from '../locales/load.js';
import type { Messages } from '../store/config/translate.js';

/** The dictionary for a value of the `locale` attribute. Rejects if we have none, or it does not load. */
export async function loadDictionary(locale: unknown): Promise<Messages | undefined> {
  if (locale === undefined || locale === null) return;
  const tag = locale === 'auto' ? preferredLocale() : String(locale);
  if (isSpoken(tag)) return loadLocale(tag);
  const known = LANGUAGES.join(', ');
  throw new Error(`locale must be auto or one of ${known}, but is "${tag.slice(0, 40)}".`);
}
