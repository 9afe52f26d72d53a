import { describe, expect, test } from 'vitest';
import { arkapong, mazeChase, rollABall } from '../../../src/engine.js';
import { createRecorder, verifyReplay } from '../../../src/replay.js';

describe.each([
  ['arkapong', arkapong, {}],
  ['arkapong', arkapong, { mode: 'survival' }],
  ['arkapong', arkapong, { mode: 'campaign' }],
  ['maze-chase', mazeChase, {}],
])('%s %#', (game, rules, setup) => {
  test('seconds ends it on the tick, and its replay proves the limits', () => {
    const limited = { ...setup, seed: 3, lives: 2, seconds: 5 };
    const recorder = createRecorder(game, limited);
    expect(recorder.state).toMatchObject({ lives: 2, ticksLeft: 300 });
    while (!recorder.state.over) recorder.step(rules.autopilot(recorder.state));
    expect(recorder.state.tick).toBe(300);
    expect(recorder.state.events).toContainEqual({ type: 'gameOver' });
    expect(verifyReplay(recorder.encode(), { game, setup: limited }).score).toBe(
      recorder.state.score,
    );
    for (const other of [{ lives: 3 }, { seconds: undefined }])
      expect(() =>
        verifyReplay(recorder.encode(), { game, setup: { ...limited, ...other } }),
      ).toThrow('another setup');
  });

  test('one life ends it at the first loss', () => {
    let state = rules.create({ ...setup, seed: 3, lives: 1 });
    while (state.lives > 0) state = rules.step(state, { move: 1 });
    for (let tick = 0; tick < 300; tick++) state = rules.step(state);
    expect(state.over).toBe(true);
  });

  test('without them the state has no trace of them', () => {
    expect(Object.keys(rules.create(setup))).not.toContain('limits');
  });

  test.each([{ lives: 0 }, { lives: 1.5 }, { seconds: 7201 }, { seconds: '9' }])(
    '%j is refused by name',
    (bad) => {
      expect(() => rules.create({ ...setup, ...bad })).toThrow(Object.keys(bad)[0]);
    },
  );
});

test('a mode for two, or with a clock of its own, refuses them', () => {
  expect(() => arkapong.create({ mode: 'versus', seconds: 9 })).toThrow('seconds');
  expect(() => rollABall.create({ seconds: 9 })).toThrow('seconds');
  expect(() => rollABall.create({ lives: 1 })).toThrow('lives');
});
