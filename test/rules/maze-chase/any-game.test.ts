/** What holds in every game, whatever the maze and the player do. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  at,
  autopilot,
  cellAt,
  chaser,
  create,
  playOn,
  range,
  SMALL,
  stage,
  step,
  until,
  WAYS,
} from './stage.js';

const LARGEST = range(101)
  .map((row) =>
    range(101)
      .map((column) => {
        if (row === 50 && column === 50) return 'H';
        if (row === 49 && column === 50) return '-';
        if (row === 53 && column === 51) return 'P';
        if (row === 51) return 'o';
        const isEdge = row % 100 === 0 || column % 100 === 0;
        return isEdge || (row % 2 === 0 && column % 2 === 0) ? '#' : '.';
      })
      .join(''),
  )
  .join('\n');

const MAZES = {
  'the built-in mazes': undefined,
  'a small maze': SMALL,
  'dead ends': '#########\n#o#.#.#o#\n#...P...#\n#.##-##.#\n#o##H##o#\n#########',
  'several doors and houses':
    '###########\n#o...P...o#\n#.#--###..#\n_.-HHH#H-._\n#.##-###..#\n#o.......o#\n###########',
  'a house with no walls': '#######\n#o...o#\n#..-..#\n#.HHH.#\n#o.P.o#\n#######',
  'a tiny maze': '####\n#Po#\n#-##\n#H##',
  'a maze one tile wide': '#\nP\no\n.\n-\nH',
  'a maze two tiles wide': '##\nPo\n..\n-H',
  'the largest maze': LARGEST,
};

const oneGame = fc.record({
  seed: fc.integer(),
  level: fc.integer({ min: 1, max: 22 }),
  difficulty: fc.constantFrom('easy', 'normal', 'hard'),
  moves: fc.array(
    fc.tuple(
      fc.constantFrom(...Object.keys(WAYS), 'none', 'auto', 'auto', 'auto'),
      fc.integer({ min: 1, max: 90 }),
    ),
    { minLength: 30, maxLength: 40 },
  ),
});

/** Any small maze that the parser takes. */
const anyMaze = fc
  .tuple(
    fc.array(fc.constantFrom(...'....o_###'), { minLength: 35, maxLength: 35 }),
    fc.nat(34),
    fc.nat(27),
    fc.constantFrom('#', '_'),
  )
  .map(([cells, start, door, side]) => {
    const text = cells
      .with(door, '-')
      .with(door + 7, 'H')
      .with(start, 'P')
      .join('');
    const rows = text
      .match(/.{7}/g)
      .map((line, row) => (row === 2 ? side + line + side : `#${line}#`));
    return ['#########', ...rows, '#########'].join('\n');
  })
  .filter((maze) => {
    try {
      return Boolean(create({ maze }));
    } catch {
      return false;
    }
  });

function playOut({ moves, ...setup }, maze, advance) {
  let world = create({ ...setup, maze });
  for (const [turn, ticks] of moves) {
    for (let tick = 0; tick < ticks; tick++) {
      world = playOn(world);
      if (!world.over) world = advance(world, turn === 'auto' ? autopilot(world) : { turn });
    }
  }
  return world;
}

/** Far cheaper than `expect`, which matters at dozens of checks a tick. */
function must(holds, claim, world) {
  if (!holds) throw new Error(`At tick ${world.tick}: ${claim}`);
}

const CATCHES = [200, 400, 800, 1600];
const across = ({ tiles }, dx) => dx - tiles[0].length * Math.round(dx / tiles[0].length);
const offsetOf = (world, a, b) => [across(world, b.x - a.x), b.y - a.y];
const gapOf = (world, a, b) => Math.hypot(...offsetOf(world, a, b));
const countOf = (lines, cell) => lines.join('').split(cell).length - 1;

/** Whether an actor is in a lane, between two tiles that it may use. */
function isInLane(world, { x, y }, cells) {
  const columns = world.tiles[0].length;
  const isFree = (side) =>
    cells.includes(cellAt(world, { x: (x + side + columns) % columns, y: y + side }));
  return (x % 1 === 0.5 || y % 1 === 0.5) && isFree(-0.499) && isFree(0.499);
}

function checkMoves(before, after, input) {
  const { player } = after;
  const [x, y] = WAYS[input.turn] ?? [0, 0];
  const columns = after.tiles[0].length;
  const ahead = cellAt(before, {
    x: (before.player.x + x + columns) % columns,
    y: before.player.y + y,
  });
  const stride = gapOf(after, before.player, player);
  must(stride < 0.55, 'the player does not jump', after);
  if ((x || y) && '._oP'.includes(ahead)) must(stride > 0, 'the player takes an open way', after);
  if (after.phase !== 'play') return;

  after.chasers.forEach((now, index) => {
    const then = before.chasers[index];
    const moved = gapOf(after, then, now);
    must(moved < 0.25, 'a chaser does not jump', after);
    must(now.isWaiting || moved > 0 || now.direction !== then.direction, 'a chaser moves', after);
    if (now.mode === 'caught' || then.mode === 'caught') return;
    const [from, to] = [offsetOf(after, before.player, then), offsetOf(after, player, now)];
    must(Math.hypot(...to) > 0.59, 'an opponent that close is touched', after);
    // From the two moves, since the short way between two may change sides of the tunnel.
    const [mine, theirs] = [offsetOf(after, before.player, player), offsetOf(after, then, now)];
    const [dx, dy] = from.map((offset, axis) => offset + theirs[axis] - mine[axis]);
    const hasCrossed = from[0] * dx + from[1] * dy < 0;
    must(!hasCrossed, 'nobody passes through an opponent', after);
  });
}

function checkScore(before, after) {
  const eatenFrom = before.tiles.filter((line, row) => line !== after.tiles[row]);
  const leftOf = after.tiles.filter((line, row) => line !== before.tiles[row]);
  const [dots, pellets] = ['.', 'o'].map(
    (cell) => countOf(eatenFrom, cell) - countOf(leftOf, cell),
  );
  const caught = after.chasers.filter(
    ({ mode }, index) => mode === 'caught' && before.chasers[index].mode !== 'caught',
  ).length;
  const earlier = pellets ? 0 : before.catches;
  const catches = CATCHES.slice(earlier, earlier + caught).reduce((sum, points) => sum + points, 0);
  const bonus =
    before.bonus && gapOf(after, after.player, before.bonus) < 0.6 ? before.bonus.points : 0;
  must(
    after.score - before.score === 10 * dots + 50 * pellets + catches + bonus,
    'the score is what was eaten',
    after,
  );
  must(before.dotsLeft - after.dotsLeft === dots + pellets, 'the dots are counted', after);
}

function checkedStep(before, input) {
  const after = step(before, input);
  must(isInLane(after, after.player, '._oP'), 'the player is on the floor', after);
  for (const each of after.chasers) {
    const isIndoors = each.mode === 'home' || each.mode === 'caught';
    must(isInLane(after, each, isIndoors ? '._oPH-' : '._oP'), 'no chaser is in a wall', after);
  }
  if (before.phase === 'play') {
    checkMoves(before, after, input);
    checkScore(before, after);
  } else must(after.score === before.score, 'nothing scores outside play', after);
  return after;
}

function expectWaysHome(maze, level, stride = 1) {
  const start = stage({ frightTicks: 9999 }, { maze, level });
  const { columns, stepsOut, stepsHome } = start.layout;
  const floor = range(stepsOut.length).filter((tile) => stepsOut[tile] === 0);
  for (const tile of floor.filter((_, index) => index % stride === 0)) {
    const caught = chaser('flanker', at(tile % columns, Math.floor(tile / columns)), {
      mode: 'caught',
    });
    // The player is off the board, where nothing can happen to it.
    const world = { ...start, player: at(0, -9, 'up'), chasers: [caught] };
    const home = until(
      world,
      ({ chasers }) => chasers[0].mode === 'home',
      undefined,
      5 * stepsHome[tile] + 1,
    );
    expect(cellAt(home, home.chasers[0])).toBe('H');
    const out = until(home, ({ chasers }) => chasers[0].mode !== 'home', undefined, 60);
    expect(out.chasers[0].mode).toBe('scatter');
  }
}

describe.each(Object.entries(MAZES))('in %s', (_, maze) => {
  it('nobody enters a wall, slips past or sticks, and the score is what was eaten', () => {
    fc.assert(
      fc.property(oneGame, (game) => {
        expect(playOut(game, maze, checkedStep).tick).toBeGreaterThan(90);
      }),
      { seed: 1, numRuns: maze ? 5 : 15, endOnFailure: true },
    );
  });

  it('a caught chaser gets home from anywhere, and out again', () => {
    for (const level of maze ? [1] : [1, 2, 3])
      expectWaysHome(maze, level, maze === LARGEST ? 199 : 1);
  });
});

it('all of that holds in any small maze', () => {
  fc.assert(
    fc.property(anyMaze, oneGame, (maze, game) => {
      playOut(game, maze, checkedStep);
      expectWaysHome(maze, 1);
    }),
    { seed: 1, numRuns: 40, endOnFailure: true },
  );
});

describe('a game', () => {
  const forSomeGames = (check) =>
    fc.assert(fc.property(oneGame, fc.constantFrom(undefined, SMALL), check), {
      seed: 2,
      numRuns: 6,
      endOnFailure: true,
    });

  it('is the same from the same seed and inputs, also across JSON', () => {
    const viaJson = (world, input) =>
      step(world.tick % 17 ? world : JSON.parse(JSON.stringify(world)), input);
    forSomeGames((game, maze) => {
      expect(playOut(game, maze, viaJson)).toStrictEqual(playOut(game, maze, step));
    });
  });

  it('never changes the state or the input that it is given', () => {
    const frozen = (value) => {
      if (typeof value === 'object' && !Object.isFrozen(value))
        Object.values(Object.freeze(value)).forEach(frozen);
      return value;
    };
    forSomeGames((game, maze) => {
      const end = playOut(game, maze, (world, input) => frozen(step(frozen(world), frozen(input))));
      expect(end).toEqual(playOut(game, maze, step));
    });
  });
});
