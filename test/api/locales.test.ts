import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { messages as DEMO_ENGLISH } from '../../demo/locales/en.ts';
import { fillIn, placeholdersOf } from '../../src/game/core/template.js';
import { LANGUAGES } from '../../src/locales/languages.js';
import { tagOf } from '../../src/locales/load.js';
import { ENGLISH } from '../english.ts';

const TRANSLATED = LANGUAGES.filter((language) => language !== 'en');

const mapTexts = (messages, change) =>
  Object.fromEntries(Object.entries(messages).map(([name, text]) => [name, change(text)]));

const valuesIn = (text) => placeholdersOf(text).sort();

test('the package exports each language', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(TRANSLATED).toEqual(['de', 'es', 'fr', 'ja', 'pt', 'zh']);
  expect(Object.keys(exports).filter((path) => path.startsWith('./locales/'))).toEqual(
    TRANSLATED.map((language) => `./locales/${language}`),
  );
});

describe.each(TRANSLATED)('%s', (language) => {
  test('names its language', async () => {
    const { messages } = await import(`../../src/locales/${language}.ts`);
    expect(new Intl.Locale(messages.locale).language).toBe(language);
  });

  describe.each([
    ['the games', 'src', ENGLISH],
    ['the demo', 'demo', DEMO_ENGLISH],
  ])('for %s', async (_, folder, english) => {
    const { messages } = await import(`../../${folder}/locales/${language}.ts`);

    test('has every message and no other, each with the same placeholders', () => {
      expect(mapTexts(messages, valuesIn)).toEqual(mapTexts(english, valuesIn));
    });

    test('leaves no brace unfilled, and no message empty', () => {
      const filled = (text) =>
        fillIn(text, Object.fromEntries(valuesIn(text).map((name) => [name, 1234])));
      expect(Object.values(messages).filter((text) => /[{}]|^\s*$/.test(filled(text)))).toEqual([]);
    });

    test('has only plural forms that the language has, and always `other`', () => {
      const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
      const formsIn = (text) => text.match(/(?<=plural,(?: ?=?\w+ ?\{[^{}]*\})* ?)[a-z]+(?= ?\{)/g);
      const isWrong = (forms) =>
        !forms.includes('other') || forms.some((form) => !pluralCategories.includes(form));
      const plurals = Object.values(messages).filter((text) => text.includes('plural,'));
      expect(plurals.filter((text) => isWrong(formsIn(text)))).toEqual([]);
    });

    test('leaves no sentence in English', () => {
      const isSentence = (text) => text.replace(/\{\w+\}/g, '').match(/[a-z]{2,}/gi)?.length > 3;
      const same = Object.entries(messages).filter(([name, text]) => text === english[name]);
      expect(same.filter(([, text]) => isSentence(text))).toEqual([]);
    });
  });
});

test.each([
  [['zh-TW', 'zh', 'en-US'], 'en-US'],
  [['zh-Hant-HK', 'ja'], 'ja'],
  [['zh-TW', 'zh-CN'], 'zh-CN'],
  [['zh', 'zh-TW'], 'zh'],
  [['en-HK', 'zh'], 'en-HK'],
])('a browser that asks for %j gets %s', (languages, tag) => {
  vi.stubGlobal('navigator', { languages, language: languages[0] });
  expect(tagOf('auto')).toBe(tag);
  vi.unstubAllGlobals();
});

test('no text names a bat that a site may rename, or pairs the arrows with the other hand’s key', () => {
  const { 'maze-chase.hunter': name, ...others } = ENGLISH;
  expect(Object.values(others).filter((text) => text.includes(name))).toEqual([]);
  expect(valuesIn(ENGLISH['tour.keys'])).toContain('jump');
});
