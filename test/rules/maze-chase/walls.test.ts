import { describe, expect, test } from 'vitest';
import { engine } from '../../../src/game/maze-chase/index.js';
import { mazeChase } from '../../../src/game/maze-chase/rules.js';
import { bindReplay, decodeReplay } from '../../../src/game/replay/decode.js';
import { Recording } from '../../../src/game/replay/recording.js';
import { createRecorder, readReplay, verifyReplay } from '../../../src/replay.js';
import RELEASED from '../../fixtures/maze-without-walls.json';

const { maze, saved, continued } = RELEASED;

test.each([...'XxOoHGC-'])('walls of %s are refused, and named', (character) => {
  const text = maze.replaceAll('X', character);
  const cause = `line 1, column 1: "${character}" is not a wall`;
  expect(() => mazeChase.create({ maze: text })).toThrow(cause);
  expect(() => createRecorder('maze-chase', { maze: text })).toThrow(cause);
  expect(mazeChase.check(text)).toMatchObject([
    { severity: 'error', wording: { name: 'maze.noWalls' } },
  ]);
});

test.each([
  ['only inside', '.........\n.XXX.XXX.\n.XXXGXXX.\n....P....'],
  [
    'only on the edge',
    [
      'X'.repeat(20),
      ...Array(17).fill(`X${'.'.repeat(18)}X`),
      `XP${'.'.repeat(16)}GX`,
      'X'.repeat(20),
    ].join('\n'),
  ],
  ['indented, with Windows line ends', `\r\n  ${maze.replaceAll('\n', '\r\n  ')}\r\n`],
])('walls of X are refused: %s', (_, text) => {
  expect(() => mazeChase.create({ maze: text })).toThrow('"X" is not a wall');
});

test.each([
  ['an open field with a pellet in each corner', 'X.....X\n...G...\n.......\n...P...\nX.....X', 33],
  ['a field of pellets with one wall', maze.replace('.XX', '.X#'), 60],
])('%s is a maze', (_, text, dotsLeft) => {
  expect(mazeChase.create({ maze: text })).toMatchObject({ dotsLeft });
});

describe('a game that was stored with walls of X', () => {
  test('plays as it did, and verifies', () => {
    const { replay, tiles, ...result } = continued;
    expect(readReplay(replay)).toMatchObject({ ...result, state: { tiles } });
    expect(verifyReplay(replay, { game: 'maze-chase', setup: { maze } })).toMatchObject(result);
  });

  test('goes on as it would have', () => {
    const { replay } = bindReplay(decodeReplay(saved.replay), engine);
    const recording = Recording.after(replay, engine, readReplay(saved.replay).state);
    while (recording.state.tick < continued.ticks)
      recording.step(engine.autopilot(recording.state));
    expect(recording.state).toEqual(readReplay(continued.replay).state);
  });

  test('can be tried from its start', () => {
    const { replay, first } = bindReplay(decodeReplay(saved.replay), engine);
    expect(new Recording('maze-chase', engine, replay.setup).state).toEqual(first);
  });
});
