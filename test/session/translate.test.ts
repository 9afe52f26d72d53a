import { expect, test } from 'vitest';
import { mazeChase } from '../../src/engine.js';
import { formatsOf } from '../../src/store/config/formats.js';
import { createTranslator } from '../../src/store/config/translate.js';

const say = (locale, text, values) => createTranslator({ locale, text })('text', values);

test.each([
  ['', 1, '1 life'],
  ['', 1200, '1200 lives'],
  ['en', 0, 'none'],
  ['en', 1200, '1,200 lives'],
  ['fr', 1.5, '1,5 life'],
  ['ja', 1, '1 lives'],
  ['ru', 3, '3 lives'],
])('in "%s", %d takes its plural form: %s', (locale, n, expected) => {
  expect(say(locale, '{n, plural, =0 {none} one {# life} other {# lives}}', { n })).toBe(expected);
});

test('a value stays text, and what is no placeholder is left alone', () => {
  const values = { name: '{n} $& #', n: 2 };
  expect(say('en', "l'{name} {other} {n, plural} <b>#", values)).toBe(
    "l'{n} $& # {other} {n, plural} <b>#",
  );
});

test.each([
  ['', '1, 2 & 3'],
  ['es', '1, 2 y 3'],
  ['ja', '1、2、3'],
])('a list in "%s" is %s', (locale, expected) => {
  expect(say(locale, '{players}', { players: [1, 2, 3] })).toBe(expected);
});

test.each([
  ['', '2027-01-31', '1:02.50'],
  ['de', '31.01.2027', '1:02,50'],
  ['zh-Hans', '2027年1月31日', '1:02.50'],
])('in "%s" a day is %s and a time is %s', (locale, day, time) => {
  const { date, figure } = formatsOf(locale);
  expect([date('2027-01-31'), figure('1:02.50'), date('damaged')]).toEqual([day, time, 'damaged']);
});

test('a maze’s problem names its message and values', () => {
  expect(mazeChase.check('#####\n#P?G#\n#...#\n#####')[0]).toMatchObject({
    message: '"?" is not a tile; use # . o _ P G H or -',
    wording: { name: 'maze.stray', values: { character: '?' } },
  });
});
