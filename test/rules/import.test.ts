import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { arkapong, mazeChase } from '../../src/engine.js';
import { looksLikeMaze } from '../../src/game/maze-chase/import/index.js';
import { importLevels, importMaze } from '../../src/levels.js';

const MAZE = [
  '###########',
  '#....#....#',
  '#.##.#.##.#',
  '#.........#',
  '#.#.###.#.#',
  '..#.....#..',
  '#.###.###.#',
  '#.........#',
  '###########',
];
const BRICKS = ['.........', '..aabaa..', '.abbbbba.', '.a.ccc.a.', '.........'];

const spelled = (rows, alphabet) =>
  rows.map((row) => [...row].map((cell) => alphabet[cell] ?? cell));
const chunks = (cells, length) =>
  Array.from({ length: Math.ceil(cells.length / length) }, (_, at) =>
    cells.slice(at * length, (at + 1) * length),
  );

/** Each writes a grid of symbols as someone might keep it. */
const WRAPPINGS = {
  bare: (grid) => grid.map((row) => row.join('')).join('\n'),
  'with a title, a mark and CR LF': (grid) =>
    `\ufeffLevel one\r\n${grid.map((row) => row.join('')).join('\r\n')}\r\n`,
  'double-spaced and indented': (grid) => grid.map((row) => `  ${row.join('')}`).join('\n\n'),
  'between spaces, after its size': (grid) =>
    `9 11\n${grid.map((row) => `${row.join(' ')} `).join('\n')}`,
  'from a spreadsheet': (grid) => grid.map((row) => row.join(';')).join('\r'),
  'between tabs': (grid) => grid.map((row) => row.join('\t')).join('\n'),
  'in Java': (grid) =>
    `class A {\n  String name = "start";\n  String[] map = {\n${grid.map((row, y) => `    "${row.join('')}", // row ${y}`).join('\n')}\n  };\n}`,
  'in Python': (grid) =>
    `import sys\nMAP = """${grid.map((row) => row.join('')).join('\n')}"""\nprint(MAP)`,
  'in one string': (grid) => `const map = '${grid.map((row) => row.join('')).join('\\n')}';`,
  'in JSON': (grid) =>
    JSON.stringify({
      ways: [
        [0, 1],
        [1, 0],
      ],
      map: grid,
    }),
  'in indented JSON': (grid) => JSON.stringify(grid, null, 2),
  'in C': (grid) =>
    `int map[9][11] = {\n${grid.map((row) => `  {${row.map((cell) => `'${cell}'`).join(', ')}},`).join('\n')}\n};`,
  'as one list, a row to a line': (grid) =>
    `const map = [\n${grid.map((row) => `  ${row.join(', ')},`).join('\n')}\n];`,
  'as one list with its width': (grid) =>
    `{ "width": ${grid[0].length}, "data": [${grid.flat().join(',')}] }`,
};

describe.each(Object.entries(WRAPPINGS))('a grid %s', (_, wrap) => {
  test.each([
    { '#': '1', '.': '0' },
    { '#': '0', '.': '7' },
    { '#': 'X', '.': 'z' },
    { '#': '█', '.': '·' },
  ])('is a maze in %j', (alphabet) => {
    const file = wrap(spelled(MAZE, alphabet));
    const { text, legend, notes } = importMaze(file);
    expect(text.replace(/[PG]/g, '.').split('\n')).toEqual(MAZE);
    expect(legend).toEqual({ [alphabet['#']]: '#', [alphabet['.']]: '.' });
    expect([mazeChase.check(text), notes.length, looksLikeMaze(file)]).toEqual([[], 2, true]);
  });

  test.each([
    { '.': '0', a: '1', b: '2', c: '3' },
    { '.': 'Z', a: 'R', b: 'T', c: 'U' },
  ])('is a level in %j', (alphabet) => {
    const file = wrap(spelled(BRICKS, alphabet));
    const { text } = importLevels(file, { [alphabet.c]: '#' });
    expect(text).toContain(
      '.........\n..ooooo..\n.ooooooo.\n.o.###.o.\ncolours:\n.\n..11211\n.1222221',
    );
    expect(looksLikeMaze(file)).toBe(false);
  });
});

test('one long list that is wrapped anywhere is cut where its rows line up', () => {
  const list = `[${chunks(spelled(MAZE, { '#': 1, '.': 0 }).flat(), 99).join(',\n')}]`;
  expect(importMaze(list).text.replace(/[PG]/g, '.').split('\n')).toEqual(MAZE);
});

test('spaces are dots, and the starts, pellets and other walls are told apart', () => {
  const file = [
    '+---------+',
    '|*   =   *|',
    '| == = == |',
    '|   ab    |',
    '| = === = |',
    '  =     =',
    '| === === |',
    '|*   Y   *|',
    '+---------+',
  ];
  const { legend, notes } = importMaze(file.join('\n'));
  expect(legend).toEqual({
    '+': '#',
    '-': '#',
    '|': '#',
    '=': '#',
    ' ': '.',
    '*': 'o',
    a: 'G',
    b: 'G',
    Y: 'P',
  });
  expect(notes).toEqual([]);
});

test('what cannot be reached or leads nowhere is mended, and noted', () => {
  const { text, notes } = importMaze(
    ['1111111', '1000101', '1010111', '1000000', '1111111'].join('\n'),
  );
  expect(mazeChase.check(text).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(notes.join()).toMatch(/closed.*could not reach/);
});

test('our own text passes through unchanged', () => {
  const [maze, levels] = ['#####\r\n#p.g#\r\n#####', 'PAR: 30\r\nOO\n---\n..2'];
  expect([importMaze(maze), importLevels(levels)]).toMatchObject([
    { text: maze, notes: [] },
    { text: levels, notes: [] },
  ]);
});

describe('a set of LBreakout2', () => {
  const grid = (...rows) => Array.from({ length: 18 }, (_, y) => (rows[y] ?? '').padEnd(14, '.'));
  const level = (author, title, bricks, bonuses = []) => [
    'Level:',
    author,
    title,
    'Bricks:',
    ...grid(...bricks),
    'Bonus:',
    ...grid(...bonuses),
  ];
  const LINES = [
    ...level('Zo\ufffd', 'Level: one', ['dvzE*!', 'kkkkkkkkkkkkkkkk'], ['p+0l']),
    ...level('', 'Steel', ['EE##']),
    ...level('', '', ['..b']),
  ];

  test('opens whole, with titles, authors, tricks and capsules', () => {
    const { text, notes } = importLevels(['Version: 1.00', ...LINES].join('\n'));
    const { levelCount, plans, bricks } = arkapong.create({ mode: 'campaign', levels: text });
    expect([levelCount, plans[0].title, plans[0].author, plans[1].title]).toEqual([
      2,
      'Level: one',
      'Zo?',
      undefined,
    ]);
    expect(bricks.filter(({ x }) => x < 2).reverse()).toMatchObject([
      { kind: 'plain', capsule: 'laser' },
      { strength: 4, isHidden: true, capsule: 'wide' },
      { strength: 3, heals: true },
      { kind: 'steel' },
      { kind: 'explosive' },
      { kind: 'plain' },
    ]);
    expect(notes.join()).toMatch(
      /bonuses ! became.*bonuses 0 were.*too long.*could not be read.*left out: 2/,
    );
  });

  test.each(['\r', '\r\n', '  \n'])(
    'is the same with no version, and %j after each line',
    (end) => {
      expect(importLevels(LINES.join(end))).toEqual(
        importLevels(['Version: 2', ...LINES].join('\n')),
      );
    },
  );

  test('may have 500 levels', () => {
    const setOf = (count) =>
      Array(count)
        .fill(level('A', 'B', ['ddd']).join('\n'))
        .join('\n');
    expect(
      arkapong.create({ mode: 'campaign', levels: importLevels(setOf(500)).text }).levelCount,
    ).toBe(500);
    expect(() => importLevels(setOf(501))).toThrow('500 levels at most');
  });
});

describe.each([importMaze, importLevels])('%o refuses', (read) => {
  test.each([
    ['a huge file', '#'.repeat(1_000_001), 'too long'],
    ['a picture', '\ufffdPNG\r\n\x1a\n\0\0\0\rIHDR', 'not plain text'],
    ['nothing', ' \n', 'no grid'],
    ['dates', '2024-01-01\n2024-01-02\n2024-02-01\n2024-02-02\n2024-02-11', 'no grid'],
    ['figures', 'year,price\n2019,14,72\n2020,93,18\n2021,55,61\n2022,37,80', 'no grid'],
    [
      'a log',
      Array.from({ length: 30 }, (_, at) => `12:00:${10 + at} INFO server is listening`).join('\n'),
      'no grid',
    ],
    ...[
      'LICENSE',
      'package-lock.json',
      'src/widget/element.ts',
      'docs/reference/api-record.txt',
      'server/openapi.json',
      'docs/guides/server.md',
    ].map((path) => [path, readFileSync(path, 'utf8'), 'no grid']),
  ])('%s', (_, text, message) => expect(() => read(text)).toThrow(message));

  test('a legend with a tile that we have not', () => {
    expect(() => read('1111\n1001\n1111\n1111', { 1: 'wall' })).toThrow(
      /legend\["1"\] must be one of/,
    );
  });
});

test('any text gives something that plays, or one message', () => {
  const texts = fc.array(
    fc.string({ unit: fc.constantFrom(...'11110000 X,["]P'), minLength: 3, maxLength: 9 }),
    { maxLength: 9 },
  );
  fc.assert(
    fc.property(texts, (lines) => {
      for (const [read, create] of [
        [importMaze, (maze) => mazeChase.create({ maze })],
        [importLevels, (levels) => arkapong.create({ mode: 'campaign', levels })],
      ]) {
        let result;
        try {
          result = read(lines.join('\n'));
        } catch (error) {
          expect(error.message).toMatch(/^(maze|levels): /);
        }
        if (result) expect(create(result.text).tick).toBe(0);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('an emoji is one cell, whatever marks follow it', () => {
  const { legend } = importLevels('⬜️❤️❤️⬜️\n❤️❤️❤️❤️\n⬜️❤️❤️⬜️\n⬜️⬜️⬜️⬜️');
  expect(legend).toEqual({ '⬜': '.', '❤': 'o' });
});

test('a note names an unusual sign that was taken for empty', () => {
  const { notes } = importLevels('1 1 1 1 1 1\n2 2 2 2 2 2\n3 3 3 3 3 3');
  expect(notes).toEqual([expect.stringContaining('1 was taken for empty')]);
});
