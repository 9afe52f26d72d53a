import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as engine from '../../../src/engine.js';
import { playScript } from './digest.ts';

// Recorded from the first release. A failure means that the rules changed: never edit the file.
const GAMES = JSON.parse(
  readFileSync(new URL('../../fixtures/classic-games.json', import.meta.url), 'utf8'),
);

test.each(GAMES)('$game plays as released: $name', (pinned) => {
  expect(playScript(engine, pinned)).toEqual(pinned.result);
});

const NAMES = Object.keys(engine).filter((name) => engine[name].step);

test.each(NAMES)('the digest of %s notices another seed', (name) => {
  const pinned = GAMES.find(({ game }) => game === name);
  const setup = { ...pinned.setup, seed: pinned.setup.seed + 1 };
  expect(playScript(engine, { ...pinned, setup }).digest).not.toBe(pinned.result.digest);
});
