import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { createTranslator } from '../../src/store/config/translate.js';

const [arkapong, yard] = await Promise.all(['arkapong', 'roll-a-ball'].map(loadGame));

test('a placeholder that has no value stays as it is written', () => {
  const t = createTranslator({ line: '{constructor} {toString} {lives}' });
  expect(t('line', { lives: 0 })).toBe('{constructor} {toString} 0');
});

const HUGE = 'A'.repeat(5_000_000);

test.each([
  ['a choice', { theme: HUGE }],
  ['a message’s name', { messages: { [HUGE]: 1 } }],
  ['an action', { keys: { [HUGE]: [] } }],
  ['a key code', { keys: { up: [HUGE] } }],
  ['a symbol', { seed: Symbol(HUGE) }],
])('a huge value as %s is refused in a short message', (_, props) => {
  expect(() => checkGameProps(arkapong, props)).toThrow(/^.{20,250}$/);
});

test.each([
  [{ score: 9, cubes: 0 }, 'Yard cleared!', true],
  [{ score: -2, cubes: 0 }, 'No cubes left', undefined],
  [{ score: 5, cubes: 3 }, 'Time is up', undefined],
])('a solo yard that ends at %j is headed "%s"', ({ score, cubes }, text, isWin) => {
  const summary = { score, scores: [score], cubes, winners: [0] };
  const verdict = yard.text.verdict(summary, createTranslator(yard.text.messages));
  expect([verdict.text, verdict.isWin]).toEqual([text, isWin]);
});
