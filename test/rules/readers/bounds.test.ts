/** The work that is done for a stranger's input. It is counted here, and timed by `npm run bench -- readers`. */
import { utf8 } from '@scure/base';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CATALOG } from '../../../src/catalog.js';
import { errorsOf } from '../../../src/game/maze-chase/faults.js';
import { survey } from '../../../src/game/maze-chase/survey.js';
import { gameInReplay, MAX_GIVEN_LENGTH } from '../../../src/game/replay/envelope.js';
import { MAX_TICKS } from '../../../src/game/replay/replay.js';
import { verify } from '../../../src/game/replay/verify.js';
import { forged, recorded, sealed, verdictOn } from '../replay/support.ts';
import { chequeredMaze } from './hostile.js';

test('a maze of many rooms takes no more reads of each tile for being larger', () => {
  const readsPerTile = (side) => {
    let reads = 0;
    const tiles = [...chequeredMaze(side).replaceAll('\n', '')];
    const cells = new Proxy(tiles, { get: (list, key) => (reads++, list[key]) });
    expect(errorsOf(survey({ columns: side, rows: side, cells }))).not.toEqual([]);
    return reads / tiles.length;
  };
  expect(readsPerTile(101)).toBeLessThan(1.5 * readsPerTile(31));
});

describe('only the expected game is built, for a replay', () => {
  const maze = chequeredMaze(101);
  const MAZE_CHASE = { game: 'maze-chase', setup: { seed: 0 } };

  test.each([
    ['with a maze of its own', 'maze-chase', { setup: { maze } }, MAZE_CHASE],
    ['of another game', 'maze-chase', { setup: { maze } }, { game: 'arkapong', setup: {} }],
    ['with another seed', 'maze-chase', { setup: { seed: 1 } }, MAZE_CHASE],
    ['with a stray command', 'maze-chase', { commands: [{ type: 'playOn', tick: 0 }] }, MAZE_CHASE],
    ['of another mode', 'arkapong', { setup: { mode: 'versus' } }, { game: 'arkapong', setup: {} }],
    [
      'with levels of its own',
      'arkapong',
      { setup: { mode: 'campaign', levels: 'o' } },
      { game: 'arkapong', setup: { mode: 'campaign' } },
    ],
  ])('%s', (_, game, header, expected) => {
    const built = [];
    const watched = (engine) => ({
      ...engine,
      recreate: (setup) => (built.push(setup), engine.create(setup)),
    });
    const mapValues = (record, change) =>
      Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
    const catalog = mapValues(CATALOG, (engines) => mapValues(engines, watched));

    expect(() => verify(catalog, forged(header, [], { game }), expected)).toThrow(
      expect.objectContaining({ code: 'mismatch' }),
    );
    expect(built).toEqual([{ ...expected.setup, seed: 0 }]);
  });
});

test('a maze that is not the expected one is a mismatch', () => {
  const [maze, other] = ['#G..P#', '#G.oP#'].map((row) => `######\n${row}\n######`);
  const expected = { game: 'maze-chase', setup: { maze } };
  expect(verdictOn(forged({ setup: { maze } }), expected)).toBe('accepted');
  expect(verdictOn(forged({ setup: { maze: other } }), expected)).toBe('mismatch');
  expect(verdictOn(forged({}), expected)).toBe('mismatch');
});

test('a bad seed is the replay’s fault, and not the caller’s', () => {
  expect(verdictOn(forged({ setup: { seed: 'x' } }), { game: 'maze-chase' })).toBe('damaged');
});

test('no room is made for ticks that a replay only claims', () => {
  const text = forged({ ticks: MAX_TICKS }, [0, 255]);
  const lengths = [];
  const construct = (Target, args) => (lengths.push(args[0]), new Target(...args));
  vi.stubGlobal('Uint8Array', new Proxy(Uint8Array, { construct }));
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(verdictOn(text)).toBe('damaged');
  expect(lengths).not.toEqual([]);
  expect(lengths.filter((length) => length >= MAX_TICKS)).toEqual([]);
});

test('a game with no input at all, whose tracks are the shortest there can be, still plays', () => {
  expect(verdictOn(recorded('roll-a-ball', {}, 2 * 255, () => ({})).encode())).toBe('accepted');
});

test('a header that is nested deeply is damaged, even in a field that the mode ignores', () => {
  const nested = (depth) => {
    const setup = `{"mode":"survival","rows":${'['.repeat(depth)}${']'.repeat(depth)}}`;
    return sealed(utf8.decode(`{"setup":${setup},"ticks":0,"commands":[]}\0`), {
      game: 'arkapong',
    });
  };
  expect([verdictOn(nested(30)), verdictOn(nested(31)), verdictOn(nested(100_000))]).toEqual([
    'accepted',
    'damaged',
    'damaged',
  ]);
});

test('a pasted text is searched up to its limit, and not at all beyond', () => {
  const text = recorded('arkapong', {}, 5).encode();
  const padded = (length) => text.padStart(length, '\u200b');
  expect(gameInReplay(padded(MAX_GIVEN_LENGTH))).toBe('arkapong');
  expect(verdictOn(padded(MAX_GIVEN_LENGTH + 1))).toBe('too-long');
  expect(gameInReplay('\u200b'.repeat(10 * MAX_GIVEN_LENGTH))).toBeUndefined();
});
