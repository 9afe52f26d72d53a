import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mazeChase } from '../../../src/engine.js';
import { bindReplay, decodeReplay } from '../../../src/game/replay/decode.js';
import { encodeReplay } from '../../../src/game/replay/encode.js';
import { Recording } from '../../../src/game/replay/recording.js';
import { createRecorder, readReplay, verifyReplay } from '../../../src/replay.js';
import { recorded, verdictOn } from '../replay/support.ts';
import { afterEachStep, catcherWith, definition, thrownBy, v1, v2 } from './support.ts';

// Recorded with version 1. Never edit the file.
const OLD = JSON.parse(readFileSync(new URL('catcher-v1.json', import.meta.url), 'utf8'));
const setup = { seed: 7, difficulty: 'hard' };
const played = (rules, given = setup) => recorded(rules, given, 100, rules.autopilot);

test('a site’s game is recorded and verified', () => {
  const recorder = played(v2);
  const result = { game: 'catcher', version: 2, score: 100, ticks: 100, state: recorder.state };
  expect(verifyReplay(recorder.encode(), { game: v2, setup })).toMatchObject(result);
  expect(readReplay(recorder.encode(), v2)).toMatchObject(result);
  expect(readReplay(recorder.encode(), [v2])).toMatchObject(result);
  expect(verdictOn(recorder.encode())).toBe('newer');
});

test('a mode is told apart, though its state does not name it', () => {
  const rich = { ...setup, mode: 'rich' };
  const text = played(v2, rich).encode();
  expect(verifyReplay(text, { game: v2, setup: rich }).score).toBe(1000);
  expect(verdictOn(text, { game: v2, setup })).toBe('mismatch');
  expect(verdictOn(played(v2).encode(), { game: v2, setup: rich })).toBe('mismatch');
});

test('another seed, difficulty or game is a mismatch', () => {
  const text = played(v2).encode();
  const others = [
    { game: v2, setup: { ...setup, seed: 8 } },
    { game: v2, setup: { seed: 7 } },
    { game: catcherWith({ id: 'other' }), setup },
    { game: 'maze-chase' },
  ];
  expect(others.map((other) => verdictOn(text, other))).toEqual(others.map(() => 'mismatch'));
});

test('a built-in game’s rules do as well as its id', () => {
  const text = played(mazeChase).encode();
  expect(text).toBe(recorded('maze-chase', setup, 100).encode());
  expect(verifyReplay(text, { game: mazeChase, setup }).ticks).toBe(100);
  expect(readReplay(text, v2).game).toBe('maze-chase');
});

test('a bare definition is refused by name', () => {
  expect(() => createRecorder(definition)).toThrow('game must be what defineRules returns');
  expect(() => readReplay(OLD.replay, [definition])).toThrow('games[0] must be what defineRules');
});

test('a replay of an older version plays by that version', () => {
  expect(verifyReplay(OLD.replay, { game: v2, setup })).toMatchObject(OLD.result);
  const v3 = catcherWith({ version: 3, modes: { rich: v3Mode() }, older: [v2] });
  expect(readReplay(OLD.replay, v3)).toMatchObject(OLD.result);
  expect(readReplay(played(v2, { ...setup, mode: 'rich' }).encode(), v3).score).toBe(1000);
  expect(decodeReplay(played(v3).encode()).rules).toBe(3);
});

function v3Mode() {
  return { create: definition.create, step: definition.step };
}

test('the expected first state is that of the replay’s version', () => {
  const create = (given) => ({ ...definition.create(given), lives: 9 });
  const generous = catcherWith({ version: 2, create, older: [v1] });
  expect(verifyReplay(OLD.replay, { game: generous, setup })).toMatchObject(OLD.result);
});

test('a contest can insist on one version', () => {
  expect(verdictOn(OLD.replay, { game: v2, setup, version: 1 })).toBe('accepted');
  expect(thrownBy(() => verifyReplay(OLD.replay, { game: v2, setup, version: 2 }))).toMatchObject({
    code: 'mismatch',
    message: 'The replay is of version 1 of the rules, not of version 2.',
  });
});

test('a later version is newer, and one that is not kept is named', () => {
  expect(verdictOn(played(v2).encode(), { game: v1, setup })).toBe('newer');
  expect(thrownBy(() => readReplay(OLD.replay, catcherWith({ version: 2 })))).toMatchObject({
    code: 'mismatch',
    message: 'The replay needs version 1 of the rules of catcher, which is not kept.',
  });
});

test('a saved game goes on by the version that it began with', () => {
  const saved = played(v1);
  const { replay, engine } = bindReplay(decodeReplay(saved.encode()), v2);
  expect(engine).toBe(v1);
  const recording = Recording.after(replay, v2, saved.state);
  while (recording.state.tick < 200) recording.step(v1.autopilot(recording.state));
  const text = encodeReplay(recording.toReplay());
  expect(readReplay(text, v2)).toMatchObject({ version: 1, score: 20, ticks: 200 });
});

test('what a site’s rules throw reaches the caller as the cause', () => {
  const cause = new TypeError('No such lane');
  const fail = () => {
    throw cause;
  };
  for (const game of [afterEachStep(fail), catcherWith({ create: fail })]) {
    for (const read of [
      () => verifyReplay(OLD.replay, { game, setup }),
      () => readReplay(OLD.replay, game),
    ]) {
      const error = thrownBy(read);
      expect([error.name, error.code]).toEqual(['RulesError', undefined]);
      expect(error.cause).toBe(cause);
    }
  }
});

test('a setup field that the rules refuse is damage, with its cause', () => {
  const cause = new Error('lanes must be 3.');
  const lenient = catcherWith({ setupFields: ['lanes'] });
  const strict = catcherWith({
    setupFields: ['lanes'],
    create(given) {
      if (given.lanes !== 3) throw cause;
      return definition.create(given);
    },
  });
  expect(readReplay(played(lenient, { lanes: 3 }).encode(), strict).setup).toEqual({ lanes: 3 });
  const error = thrownBy(() => readReplay(played(lenient, { lanes: 4 }).encode(), strict));
  expect(error.code).toBe('damaged');
  expect(error.cause).toBe(cause);
});
