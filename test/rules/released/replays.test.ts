import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readReplay } from '../../../src/replay.js';
import { GAMES } from '../../games.ts';
import { digestOf } from './digest.ts';

// A released replay plays for ever. A failure means that the rules changed: never edit these files.
const FOLDER = new URL('../../fixtures/replays/', import.meta.url);
const SAMPLES = readdirSync(FOLDER).map((name) => ({
  name,
  ...JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')),
}));

test.each(SAMPLES)('$name plays as it did', ({ replay, result }) => {
  const { game, state, score, won, over, ticks } = readReplay(replay);
  const digest = digestOf(GAMES.find(({ id }) => id === game).engine, state);
  expect({ score, won, over, ticks, digest }).toEqual(result);
});

test('every mode with rules of its own has a sample', () => {
  const modes = GAMES.flatMap(({ id, ownRules = [] }) =>
    ['classic', ...ownRules].map((mode) => `${id}.${mode}.json`),
  );
  expect(SAMPLES.map(({ name }) => name)).toEqual(expect.arrayContaining(modes));
});
