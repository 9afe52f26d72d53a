import type { Messages } from '../store/config/translate.js';
import { importLanguage, LOADERS } from './load.js';

/** English is built in. */
export const LANGUAGES = ['en', ...Object.keys(LOADERS).map((path) => path.slice(2, -3))];

/** A region, as in `es-MX`, changes how numbers and dates are written, but not the words. */
export const loadLocale = async (tag: string): Promise<Messages> => ({
  ...(await importLanguage(tag))?.messages,
  locale: tag,
});
