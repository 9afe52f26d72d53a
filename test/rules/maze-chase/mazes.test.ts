import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { at, autopilot, create, has, range, SMALL, step, until, WAYS } from './stage.js';

describe.each([1, 2, 3])('built-in maze %d', (level) => {
  const { tiles, dotsLeft } = create({ level });
  const [columns, rows] = [tiles[0].length, tiles.length];
  const placesOf = (cells) =>
    tiles.flatMap((line, row) =>
      [...line].flatMap((cell, column) => (cells.includes(cell) ? [[column, row]] : [])),
    );
  const floor = placesOf('._oP');

  it('has at least 240 dots, and a pellet in each corner', () => {
    expect(dotsLeft).toBeGreaterThanOrEqual(240);
    expect(placesOf('.o')).toHaveLength(dotsLeft);
    expect(placesOf('o')).toEqual([
      [1, 1],
      [columns - 2, 1],
      [1, rows - 2],
      [columns - 2, rows - 2],
    ]);
  });

  it('has the house in the middle, and one tunnel at mid-height', () => {
    expect(placesOf('H')).toContainEqual([(columns - 1) / 2, (rows - 1) / 2]);
    expect(floor.filter(([column]) => column === 0)).toEqual([[0, (rows - 1) / 2]]);
  });

  it('has no dead end', () => {
    const exitsOf = ([column, row]) =>
      Object.values(WAYS).filter(([x, y]) =>
        '._oP'.includes(tiles[row + y][(column + x + columns) % columns]),
      );
    expect(floor.filter((place) => exitsOf(place).length < 2)).toEqual([]);
  });

  it('comes round every third level', () => {
    expect(create({ level: level + 3 }).tiles).toEqual(tiles);
    expect(create({ level: level + 1 }).tiles).not.toEqual(tiles);
  });

  it('has no tile where a player who stands still is safe', () => {
    const start = { ...create({ level }), phase: 'play' };
    const safe = floor.filter(([column, row], index) => {
      let world = { ...start, player: at(column, row, Object.keys(WAYS)[index % 4]) };
      while (world.lives === 3 && world.tick < 120 * 60) world = step(world);
      return world.lives === 3;
    });
    expect(safe).toEqual([]);
  });
});

describe('a maze as text', () => {
  const edited = (line, text) =>
    SMALL.split('\n')
      .with(line - 1, text)
      .join('\n');

  it('gives the tiles, the dots and the start', () => {
    expect(create({ maze: SMALL })).toMatchObject({
      tiles: SMALL.split('\n'),
      dotsLeft: 19,
      player: at(4, 5),
    });
  });

  it.each([
    ['Windows line ends', SMALL.replaceAll('\n', '\r\n')],
    ['old Mac line ends', SMALL.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${SMALL}`],
    ['upper case', SMALL.toUpperCase()],
    ['lower case', SMALL.toLowerCase()],
    ['blank lines', `\n\n${SMALL.replaceAll('\n', '\n \n')}\n\n`],
    ['white space around rows', SMALL.replaceAll('\n', ' \u00a0\n\t  ')],
  ])('is the same game with %s', (_, maze) => {
    expect(create({ maze })).toEqual(create({ maze: SMALL }));
  });

  it.each([' ', '\u00a0'])('reads an inner %j as bare floor', (space) => {
    expect(create({ maze: edited(6, `#.${space}.P...#`) }).tiles[5]).toBe('#._.P...#');
  });

  it('may have dead ends, and bare floor that nobody can reach', () => {
    expect(create({ maze: '_######\n#P..#__\n##-####\n##H####' }).dotsLeft).toBe(2);
  });

  it.each([
    [edited(2, '#o.....o'), 'line 2, column 9: this row has 8 tiles but others have 9'],
    [edited(5, '#.#####.##'), 'line 5, column 10: this row has 10 tiles'],
    [edited(2, '#o..z..o#'), 'line 2, column 5: "z" is not a tile'],
    [`\ufeff\r\n${edited(2, '  #o..z..o#')}`, 'line 3, column 7: "z"'],
    [edited(2, '#o..\t..o#'), 'line 2, column 5: a tab is not a tile'],
    [edited(2, '#o…..o#'), 'line 2, column 3: "…" (U+2026) is not a tile'],
    [edited(2, '#o..👻..o#'), 'line 2, column 5: "👻" (U+1F47B)'],
    [edited(2, '#\0o.....o#'), 'line 2, column 2: U+0000 is not a tile'],
    [edited(2, '#\u200bo.....o#'), 'line 2, column 2: U+200B is not a tile'],
    [edited(6, '#.......#'), 'there is no P'],
    [edited(6, '#...P.P.#'), 'line 6, column 7: a second P'],
    [edited(4, '_.#####._'), 'there are no chasers'],
    [edited(3, '#.#####.#'), 'line 4, column 4: the house has no door'],
    [edited(7, '####-####'), 'line 7, column 5: this door does not join'],
    [edited(2, '#o..#..o#'), 'line 3, column 5: this door does not join'],
    [SMALL.replace(/[.o]/g, '_'), 'there is no dot'],
    [`${SMALL}\n#.#######\n#########`, 'line 8, column 2: the player cannot reach this dot'],
    [edited(4, '_.#HHH#.#'), 'line 4, column 1: this edge is open on one side only'],
    [edited(1, '#_#######'), 'line 1, column 2: the top edge is open'],
    [edited(7, '#_#######'), 'line 7, column 2: the bottom edge is open'],
    ['#'.repeat(102), 'line 1, column 102: a row can have 101 tiles at most'],
    ['#\n'.repeat(102), 'line 102, column 1: a maze can have 101 rows at most'],
    [' \n', 'it is empty'],
  ])('is refused with the cause and the place (%#)', (maze, message) => {
    expect(() => create({ maze })).toThrow(message);
  });

  it('is refused by its length at ten megabytes', () => {
    expect(() => create({ maze: '#'.repeat(10_000_000) })).toThrow(
      '10000000 characters is too long',
    );
  });

  it('is either played or explained, whatever it says', () => {
    const character = fc.constantFrom(...'#._oPH- \n\r\t');
    const edits = fc.array(fc.tuple(fc.nat(SMALL.length - 1), character), { maxLength: 3 });
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: character, maxLength: 30 }),
      edits.map((list) =>
        list.reduce((cells, [index, cell]) => cells.with(index, cell), [...SMALL]).join(''),
      ),
    );
    const outcomeOf = (maze) => {
      try {
        return `played ${range(5).reduce((world) => step(world), { ...create({ maze }), phase: 'play' }).tick}`;
      } catch (error) {
        return error.message;
      }
    };
    fc.assert(
      fc.property(texts, (maze) => {
        expect(outcomeOf(maze)).toMatch(/^(played 5|maze(, line \d+, column \d+)?: \P{C}+\.)$/u);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('the autopilot', () => {
  it('clears level 1 on normal in at least 80 of 100 different games', () => {
    const ends = range(100).map((seed) => {
      const wait = 90 + 3 * seed;
      return until(
        create({ seed }),
        (world) => world.over || world.dotsLeft === 0,
        (world) => (world.tick < wait ? {} : autopilot(world)),
      );
    });
    // Counted from the end of the wait, so that one game played later does not pass for another.
    const stories = ends.map(({ tick, score }, seed) => `${tick - 3 * seed} ${score}`);
    expect(new Set(stories).size).toBeGreaterThanOrEqual(95);
    expect(ends.filter(({ dotsLeft }) => dotsLeft === 0).length).toBeGreaterThanOrEqual(80);
  });

  it('searches once a tile, not once a tick', () => {
    let searches = 0;
    const counted = (world) => {
      const input = autopilot(world);
      if (input.turn) searches++;
      return input;
    };
    until(create(), ({ tick }) => tick === 1000, counted);
    expect(searches).toBeGreaterThan(50);
    expect(searches).toBeLessThan(1000 / 6);
  });

  it('goes into dead ends for their dots', () => {
    const maze = '#######\n#..P..#\n#.#-#.#\n#.#H#.#\n#######';
    const world = { ...create({ maze }), phase: 'play', chasers: [] };
    expect(until(world, has('levelClear'), autopilot, 600).dotsLeft).toBe(0);
  });
});
