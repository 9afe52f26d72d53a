/** Finds and fetches the dictionary for a language tag. */
import type { Messages } from '../store/config/translate.js';

export const LOADERS = import.meta.glob<{ messages: Messages }>('./??.ts');

export const languageOf = (tag: string): string =>
  tag
    .trim()
    .toLowerCase()
    .replace(/[-_].*/, '');

/** English is built in. */
export const isSpoken = (tag: string): boolean =>
  languageOf(tag) === 'en' || `./${languageOf(tag)}.ts` in LOADERS;

/** Our Chinese is Simplified. A browser adds a bare `zh` after its first language, and means the same by it. */
const isPreferable = (tag: string): boolean =>
  isSpoken(tag) && !/zh-(TW|HK|MO|Hant)/.test(tag === 'zh' ? navigator.language : tag);

/** The tag for a value of the element's `locale`. `auto` is the first of the browser's languages that we have. */
export const tagOf = (locale: unknown): string =>
  locale === 'auto' ? (navigator.languages.find(isPreferable) ?? 'en') : String(locale);

/** Undefined for English. */
export const importLanguage = (tag: string): Promise<{ messages: Messages }> | undefined =>
  LOADERS[`./${languageOf(tag)}.ts`]?.();
