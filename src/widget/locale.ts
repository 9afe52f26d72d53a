import { LANGUAGES, loadLocale } from '../locales/languages.js';
import { isSpoken, tagOf } from '../locales/load.js';
import type { Messages } from '../store/config/translate.js';

/** The dictionary for a value of the `locale` attribute. Rejects if we have none, or it does not load. */
async function loadDictionary(locale: unknown): Promise<Messages | undefined> {
  if (locale === undefined || locale === null) return;
  const tag = tagOf(locale);
  if (isSpoken(tag)) return loadLocale(tag);
  const known = LANGUAGES.join(', ');
  throw new Error(`locale must be auto or one of ${known}, but is "${tag.slice(0, 40)}".`);
}

/** One element's dictionary. Of several that are on their way, only the last asked for counts. */
export class Language {
  dictionary: Messages | undefined;
  loaded: Promise<void> | undefined;
  /** Set while the dictionary has failed to load. */
  retry: (() => void) | undefined;
  #locale: unknown;

  follow(locale: unknown, onLoad: (error?: Error) => void): void {
    if (locale === this.#locale) return;
    this.#locale = locale;
    const take = (dictionary?: Messages, error?: Error): void => {
      if (locale !== this.#locale) return;
      this.dictionary = dictionary;
      this.retry = error && isSpoken(tagOf(locale)) ? load : undefined;
      onLoad(error);
    };
    const load = (): void => {
      this.loaded = loadDictionary(locale).then(take, (error) => take(undefined, error));
    };
    load();
  }
}
