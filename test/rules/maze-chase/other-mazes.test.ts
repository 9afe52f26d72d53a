/** The forms that people's mazes come in. */
import { describe, expect, test } from 'vitest';
import { mazeChase } from '../../../src/engine.js';

const { create, step, autopilot, check } = mazeChase;
const rows = (...lines) => lines.join('\n');

const FORMS = {
  'starts in a corridor': rows('%%%%%%%%%', '%o..G..o%', '%.%%.%%.%', '%...P...%', '%%%%%%%%%'),
  'starts in a house': rows(
    '#########',
    '#X.....X#',
    '#.##-##.#',
    ' .#C C#.',
    '#.#####.#',
    '#...P...#',
    '#########',
  ),
  'an open pen and notches': rows(
    '#############',
    '#...........#',
    '###.## ##.###',
    '  #.#G G#.#',
    '###.#####.###',
    '#.....P.....#',
    '#############',
  ),
  'an empty room': rows(
    '#########',
    '#o.....o#',
    '#.##-##.#',
    '#.#   #.#',
    '#.#####.#',
    '#...P...#',
    '#########',
  ),
  'a tunnel from top to bottom': rows('### ####', '#o..G..#', '#.#.##.#', '#..P...#', '### ####'),
};
const placesOf = ({ chasers }) =>
  chasers.map(({ role, x, y, mode }) => `${role} ${x - 0.5},${y - 0.5} ${mode}`);

function until(world, isDone, play = () => ({})) {
  while (!isDone(world) && world.tick < 3000 && !world.over) world = step(world, play(world));
  return world;
}

describe.each(Object.entries(FORMS))('a maze with %s', (_, maze) => {
  test('loads with no problem, the same however it is saved', () => {
    expect(check(maze)).toEqual([]);
    const saved = `\ufeff\r\n${maze.toLowerCase().replace(/^/gm, '\t  ').replaceAll('\n', '  \r\n\r\n')}`;
    expect(create({ maze: saved })).toEqual(create({ maze }));
  });

  test('has chasers that find a player who stands still', () => {
    expect(until(create({ maze }), ({ lives }) => lives < 3).lives).toBe(2);
  });

  test('can be cleared', () => {
    expect(
      until({ ...create({ maze }), chasers: [] }, ({ dotsLeft }) => !dotsLeft, autopilot).dotsLeft,
    ).toBe(0);
  });

  test('sends a caught chaser home, and it comes out again', () => {
    const first = { ...create({ maze }), phase: 'play' };
    const caught = { ...first.chasers[0], x: first.player.x, y: first.player.y, mode: 'caught' };
    const player = { ...first.player, x: 1.5, y: first.player.y };
    const world = until(
      { ...first, player, chasers: [caught] },
      ({ chasers }) => chasers[0].mode === 'scatter',
    );
    expect([world.chasers[0].mode, world.lives]).toEqual(['scatter', 3]);
  });
});

test('the roles go to the first four starts in reading order, and there may be fewer', () => {
  expect(placesOf(create({ maze: FORMS['starts in a house'] }))).toEqual([
    'hunter 3,3 home',
    'ambusher 5,3 home',
  ]);
  const maze = rows('#######', '#G.C.G#', '#.#.#.#', '#G.G..#', '#.###.#', '#..P.o#', '#######');
  expect(placesOf(create({ maze })).map((text) => text.split(' ')[1])).toEqual([
    '1,1',
    '3,1',
    '5,1',
    '1,3',
  ]);
  expect(check(maze)).toEqual([
    {
      severity: 'warning',
      line: 4,
      column: 4,
      message: 'only the first 4 starts get a chaser',
      wording: { name: 'maze.extraStart', values: { most: 4 } },
    },
  ]);
});

test('a chaser that is caught on its own start does not wake up under the player', () => {
  const first = { ...create({ maze: FORMS['starts in a corridor'] }), phase: 'play' };
  const [chaser] = first.chasers;
  const world = until(
    {
      ...first,
      player: { ...first.player, y: chaser.y },
      chasers: [{ ...chaser, mode: 'caught' }],
    },
    ({ tick }) => tick > 60,
  );
  expect([world.lives, world.chasers[0].mode]).toEqual([3, 'caught']);
});

test('spaces at a row’s ends are a tunnel, or else outside', () => {
  expect(create({ maze: FORMS['starts in a house'] }).tiles[3]).toBe('_.#HHH#._');
  expect(create({ maze: FORMS['an open pen and notches'] }).tiles[3]).toBe('__#.#G_G#.#__');
  expect(create({ maze: FORMS['an empty room'] }).tiles[3]).toBe('#.#HHH#.#');
});

test('rows that make a maze when trimmed are read so, however they are indented', () => {
  const maze = FORMS['starts in a corridor'];
  expect(create({ maze: maze.replaceAll('\n', '\n    ') })).toEqual(create({ maze }));
});

test('the player goes out at the bottom and comes in at the top', () => {
  const first = { ...create({ maze: FORMS['a tunnel from top to bottom'] }), chasers: [] };
  const { player, tick } = until(
    first,
    ({ player }) => player.y < 1,
    () => ({ turn: 'down' }),
  );
  expect([player.x, tick < 120]).toEqual([3.5, true]);
});

describe('check', () => {
  const found = (maze) =>
    check(maze).map(
      ({ severity, line, column, message }) => `${severity} ${line}:${column} ${message}`,
    );

  test.each([
    [
      'every error',
      rows('#######', '#.?.P.#', '#P###G#', '###.###', '#######'),
      [/^error 2:3 "\?"/, /^error 3:2 a second P/, /^error 4:4 .* reach this dot/],
    ],
    [
      'a sealed pen',
      rows('#######', '#..P..#', '#.###.#', '#.#G#.#', '#######'),
      [/^error 4:4 this chaser cannot reach/],
    ],
    [
      'the walls round the player, not the door',
      rows('#######', '#....##', '#.#-#P#', '#.#H###', '#######'),
      [/^error 3:6 the player is walled in/],
    ],
    [
      'a start on the doorstep',
      rows('#######', '#..P..#', '#.#-#.#', '#.#H#.#', '#######'),
      [/^warning 2:4 .* doorstep/],
    ],
    [
      'a start behind a chaser',
      rows('#########', '#P..G...#', '#########'),
      [/^warning 2:2 .* only corridor/],
    ],
    [
      'a text past the limits',
      '#'.repeat(300_000),
      [/^error undefined:undefined 300000 characters is too long/],
    ],
  ])('names %s', (_, maze, problems) => {
    expect(found(maze)).toEqual(problems.map((pattern) => expect.stringMatching(pattern)));
  });

  test('finds nothing in the built-in mazes, and stops at 100 problems', () => {
    for (const level of [1, 2, 3]) expect(check(create({ level }).tiles.join('\n'))).toEqual([]);
    expect(check(`${'?'.repeat(101)}\n`.repeat(101))).toHaveLength(100);
  });
});
