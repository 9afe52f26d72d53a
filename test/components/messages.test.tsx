import { describe, expect, test } from 'vitest';
import { Layout } from '../../src/components/games/arkapong/Layout.js';
import { ARKAPONG_MESSAGES } from '../../src/components/games/arkapong/messages.js';
import { optionsWhere } from '../../src/game/arkapong/options.js';
import { SHARED_MESSAGES } from '../../src/store/config/messages.js';
import { SPANISH } from '../../stories/screens/spanish.js';
import { mountParts } from './mount.js';

const ENGLISH = { ...SHARED_MESSAGES, ...ARKAPONG_MESSAGES };

const mapTexts = (messages, change) =>
  Object.fromEntries(Object.entries(messages).map(([name, text]) => [name, change(text)]));

describe('the Spanish translation', () => {
  test('has every message, with the same values in it', () => {
    const valuesIn = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
    expect(mapTexts(SPANISH, valuesIn)).toEqual(mapTexts(ENGLISH, valuesIn));
  });

  test('differs from the English, but for words that both languages have', () => {
    const same = Object.values(SPANISH).filter((text) => Object.values(ENGLISH).includes(text));
    expect(same).toEqual(['No', 'Normal', 'Terminal', 'Arkapong']);
  });
});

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
  expect(game.status()).toBe(scene.status);
  expect(wordsIn(game.root)).toEqual([]);
});
