/** The page's language, and its words and the games' in that language. */
import { createContext, use } from 'react';
import { ARKAPONG_MESSAGES } from '../src/components/games/arkapong/messages.js';
import { DAILY_MESSAGES } from '../src/features/daily/messages.js';
import { loadLocale } from '../src/locales/languages.js';
import { languageOf } from '../src/locales/load.js';
import { SHARED_MESSAGES } from '../src/store/config/messages.js';
import { SHEET_MESSAGES } from '../src/store/config/sheetMessages.js';
import { createTranslator, type Messages, type Translate } from '../src/store/config/translate.js';
import { messages as DEMO_MESSAGES } from './locales/en.js';

export interface Language {
  /** Such as `es`. */
  code: string;
  t: Translate;
  /** For the games' prop of that name. English needs none. */
  messages?: Messages;
  /** This is English, in place of a language that did not load. */
  hasFailed?: boolean;
}

const ENGLISH_MESSAGES = {
  ...SHARED_MESSAGES,
  ...SHEET_MESSAGES,
  ...DAILY_MESSAGES,
  ...ARKAPONG_MESSAGES,
  ...DEMO_MESSAGES,
  // These load with their own games and screens, which is too late for the page.
  'arcade.title': 'Arcade',
  'maze-chase.title': 'Maze Chase',
  'roll-a-ball.title': 'Roll a Ball',
  'mode.daily': 'Daily game',
  'mode.practice': 'Practice',
  'mode.rush': 'Rush',
  'mode.hunt': 'Hunt',
  'mode.tour': 'Tour',
  'mode.party': 'Party',
  'online.play': 'Play online',
  'editor.title': 'Level editor',
};

const ENGLISH: Language = { code: 'en', t: createTranslator(ENGLISH_MESSAGES) };

const LOADERS = import.meta.glob<Messages>(['./locales/*.ts', '!**/en.ts'], { import: 'messages' });

async function loadLanguage(locale: string): Promise<Language> {
  const code = languageOf(locale);
  const loadPageText = LOADERS[`./locales/${code}.ts`];
  if (!loadPageText) return ENGLISH;
  const [messages, pageText] = await Promise.all([loadLocale(locale), loadPageText()]);
  return { code, messages, t: createTranslator({ ...messages, ...pageText }) };
}

const languages = new Map<string, Promise<Language>>();

/** The same promise each time, as React's `use` needs. English stands in for one that does not load. */
export function languageFor(locale: string): Promise<Language> {
  const language =
    languages.get(locale) ?? loadLanguage(locale).catch(() => ({ ...ENGLISH, hasFailed: true }));
  languages.set(locale, language);
  return language;
}

/** Makes `languageFor` fetch it again. */
export const forgetLanguage = (locale: string): void => void languages.delete(locale);

export const LanguageContext = createContext(ENGLISH);

export const useLanguage = (): Language => use(LanguageContext);
