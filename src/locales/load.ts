/** Finds and fetches the dictionary for a language tag. */
import type { Messages } from '../store/config/translate.js';

const LOADERS = import.meta.glob<Messages>('./??.ts', { import: 'messages' });

/** English is built in. */
export const LANGUAGES = ['en', ...Object.keys(LOADERS).map((path) => path.slice(2, -3))];

export const languageOf = (tag: string): string =>
  tag
    .trim()
    .toLowerCase()
    .replace(/[-_].*/, '');

export const isSpoken = (tag: string): boolean => LANGUAGES.includes(languageOf(tag));

/** The first of the browser's languages that we have. */
export const preferredLocale = (): string => navigator.languages.find(isSpoken) ?? 'en';

/** A region, as in `es-MX`, changes how numbers and dates are written, but not the words. */
export const loadLocale = async (tag: string): Promise<Messages> => ({
  ...(await LOADERS[`./${languageOf(tag)}.ts`]?.()),
  locale: tag,
});
