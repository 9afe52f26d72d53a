import { expect, test } from 'vitest';
import { Layout } from '../../src/components/games/arkapong/Layout.js';
import { optionsWhere } from '../../src/game/arkapong/options.js';
import { messages as GERMAN } from '../../src/locales/de.js';
import { ENGLISH } from '../english.ts';
import { mountParts, sheetLoaded } from './mount.js';

const mapTexts = (messages, change) =>
  Object.fromEntries(Object.entries(messages).map(([name, text]) => [name, change(text)]));

/** What is shown or spoken, the names of keys aside. */
function wordsIn(root) {
  const copy = root.cloneNode(true);
  for (const key of copy.querySelectorAll('.akp-key')) key.remove();
  const labels = [copy, ...copy.querySelectorAll('*')].flatMap((element) =>
    ['aria-label', 'aria-valuetext', 'title', 'placeholder'].map((name) =>
      element.getAttribute(name),
    ),
  );
  return [copy.textContent, ...labels].join(' ').match(/[a-z]+/gi) ?? [];
}

test.each([
  { status: 'ready' },
  { status: 'playing', state: { wind: 'left' } },
  { status: 'paused' },
  { status: 'over', state: { score: 5 } },
  { status: 'ready', sheet: 'highScores' },
  { status: 'ready', sheet: 'about' },
  { status: 'paused', sheet: 'help' },
  { status: 'paused', sheet: 'settings' },
])('every word comes from the messages in %j', async (scene) => {
  const messages = mapTexts(ENGLISH, () => '§');
  const game = await mountParts(<Layout />, { messages, defaultOptions: optionsWhere(() => true) });
  game.stage(scene);
  if (scene.sheet) await sheetLoaded();
  expect(game.status()).toBe(scene.status);
  expect(wordsIn(game.root)).toEqual([]);
});

test.each([
  [GERMAN, '12.345', 'de'],
  [{ ...GERMAN, locale: 'de_CH' }, new Intl.NumberFormat('de-CH').format(12345), 'de-CH'],
  [{ score: 'Punkte' }, '12345', ''],
  [{ locale: 'not a language' }, '12345', ''],
])(
  'the score is written as the dictionary’s language has it (%#)',
  async (messages, text, lang) => {
    const game = await mountParts(<Layout />, { messages });
    game.stage({ status: 'playing', state: { score: 12345 } });
    expect(game.root.querySelector('[data-stat=score] .akp-value').textContent).toBe(text);
    expect(game.root.lang).toBe(lang);
  },
);
