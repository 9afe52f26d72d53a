import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { modelledPlayer } from '../../../../bench/players/modelled.js';
import { arkapong } from '../../../../src/engine.js';
import { autopilot, create, range, step } from '../stage.ts';

const campaign = (setup) => create({ mode: 'campaign', ...setup });
const LEVELS = range(30).map((index) => index + 1);
const SEEDS = 10;

function clears(setup, player) {
  let world = campaign(setup);
  while (!world.over && world.clearTicks === null && world.tick < 4 * 3600)
    world = step(world, player(world));
  return world.clearTicks !== null;
}

describe('the built-in levels', () => {
  test('are thirty, in the left two thirds, with a boss at the end of each world', () => {
    const worlds = LEVELS.map((level) => campaign({ level }));
    expect(worlds.filter(({ boss }) => boss).map(({ level }) => level)).toEqual([
      6, 12, 18, 24, 30,
    ]);
    expect(
      Math.max(...worlds.flatMap(({ bricks }) => bricks.map(({ x, width }) => x + width))),
    ).toBeLessThanOrEqual(32);
    expect(() => campaign({ level: 31 })).toThrow('level must be a whole number from 1 to 30');
  });

  test('bring in each new brick on the first level of a world', () => {
    const firstWith = (kind) =>
      LEVELS.find((level) => campaign({ level }).bricks.some((brick) => brick.kind === kind));
    expect(['tough', 'steel', 'explosive', 'sliding', 'portal'].map(firstWith)).toEqual([
      7, 7, 13, 19, 25,
    ]);
  });

  test.each(['easy', 'normal'])(
    'are each cleared by the autopilot within 4 minutes on %s',
    (difficulty) => {
      const failures = (level) =>
        range(SEEDS).filter((seed) => !clears({ level, seed, difficulty }, autopilot)).length;
      expect(LEVELS.filter((level) => failures(level) > SEEDS / 10)).toEqual([]);
    },
  );

  test('let the modelled novice clear the first nine times in ten, and the last far less often', () => {
    const share = (level) =>
      range(30).filter((seed) => clears({ level, seed }, modelledPlayer(arkapong, 'novice', seed)))
        .length / 30;
    expect(share(1)).toBeGreaterThanOrEqual(0.85);
    expect(share(30)).toBeLessThan(0.5);
  });
});

describe('a site’s levels', () => {
  const CLEAN = 'par: 30\n..ox+\n.@w.@\n---\nboss: 2\nworld: 4\n......y';

  // Version 1 of level text, with every character and setting. Never edit the file.
  test('in the first version read as they did', () => {
    const { levels, expected } = JSON.parse(readFileSync('test/fixtures/levels-v1.json', 'utf8'));
    const described = expected.map((_, index) => {
      const { bricks, boss, parTicks, scenery } = campaign({ levels, level: index + 1 });
      const list = bricks.map(({ kind, x, y, strength, capsule = '' }) =>
        `${kind} ${x} ${y} ${strength} ${capsule}`.trim(),
      );
      return { bricks: list.join(', '), boss: boss?.rank ?? null, parTicks, scenery };
    });
    expect(described).toEqual(expected);
  });

  test.each([
    ['in capitals', CLEAN.toUpperCase()],
    ['with Windows line ends and a byte order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}\r\n`],
    ['with old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['indented, among blank lines', CLEAN.replace(/^/gm, '\n\t  ')],
    ['between longer separators', `-----\n${CLEAN.replace('---', '--------\n---')}\n---`],
    ['from a word processor', CLEAN.replace('---', '—').replaceAll('...', '…')],
    [
      'with filled-out rows and other settings’ signs',
      CLEAN.replace('ox+', 'ox+....').replace(': 30', '=30'),
    ],
  ])('%s are the same', (_, levels) => {
    expect(campaign({ levels })).toEqual(campaign({ levels: CLEAN }));
  });

  test.each([
    ['oo\n\n  o?o', 'line 3, column 4: "?" is not a brick'],
    ['o o', 'line 1, column 2: a space is not a brick; use . for an empty cell'],
    ['o😀', 'line 1, column 2: "😀" (U+1F600) is not a brick'],
    ['o'.repeat(16), 'line 1, column 16: a row can have 15 cells at most'],
    ['o\n'.repeat(14), 'line 14, column 1: a level can have 13 rows at most'],
    ['o\n---\no@', 'line 3, column 2: a portal needs exactly one twin'],
    ['o\n---\n##', 'line 3, column 1: this level has no brick that can be broken'],
    ['par: soon\no', 'line 1, column 6: par must be a whole number from 1 to 3600'],
    ['name: Mine\no', 'line 1, column 1: a setting must be par, world, boss, version, title'],
    ['version: 3\no', 'line 1, column 10: this release reads versions up to 2'],
    ['boss: 1\n.....o', 'line 2, column 6: the first 6 columns must be empty for the boss'],
    ['o\n---\n'.repeat(101), 'line 201, column 1: there can be 100 levels at most'],
    ['o'.repeat(200_001), 'it is over 200000 characters long'],
    [' \n---\n', 'it is empty'],
    [7, 'levels must be text'],
  ])('fault %# is named with its place', (levels, message) => {
    expect(() => campaign({ levels })).toThrow(message);
  });
});
