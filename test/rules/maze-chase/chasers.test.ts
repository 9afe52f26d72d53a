import { describe, expect, it } from 'vitest';
import {
  at,
  chaser,
  chaserOf,
  create,
  feed,
  has,
  range,
  ROLES,
  SMALL,
  stage,
  step,
  until,
} from './stage.js';

const CHASING = { clock: 500 };
const BLUE = { isBlue: true };
/** The player is out of everyone's reach. */
const HIDDEN = { player: at(5, 18, 'left') };
const wayOf = (world) => step(world).chasers[0].direction;

describe('the target', () => {
  const targetOf = (role, fields) => chaserOf(step(stage(fields)), role).target;

  it.each([
    ['hunter', at(20, 0)],
    ['ambusher', at(0, 0)],
    ['flanker', at(20, 33)],
    ['drifter', at(0, 33)],
  ])('of the %s in scatter is its corner', (role, corner) => {
    expect(targetOf(role, { chasers: [chaser(role, at(9, 9))] })).toEqual(corner);
  });

  it.each([
    ['hunter', 'up', at(8, 6)],
    ['ambusher', 'left', at(6, 6)],
    ['ambusher', 'right', at(10, 6)],
    ['ambusher', 'down', at(8, 8)],
    ['ambusher', 'up', at(6, 4)],
    ['flanker', 'left', at(9, 0)],
    ['flanker', 'right', at(17, 0)],
    ['flanker', 'down', at(13, 4)],
    ['flanker', 'up', at(9, -4)],
  ])(
    'of the %s, with the player at 8, 6 facing %s and the hunter at 3, 12, is %j',
    (role, direction, target) => {
      const chasers = ROLES.map((each, index) => chaser(each, at(3 + index, 12)));
      expect(targetOf(role, { ...CHASING, player: at(8, 6, direction), chasers })).toEqual(target);
    },
  );

  it.each([
    [at(11, 2), at(2, 2)],
    [at(10, 3), at(2, 2)],
    [at(8, 8), at(2, 2)],
    [at(10, 2), at(0, 33)],
    [at(7, 8), at(0, 33)],
  ])('of the drifter at %j, with the player at 2, 2, is %j', (place, target) => {
    expect(
      targetOf('drifter', {
        ...CHASING,
        player: at(2, 2, 'up'),
        chasers: [chaser('drifter', place)],
      }),
    ).toEqual(target);
  });

  it('of an angry hunter, and of no other, is the player even in scatter', () => {
    const world = step(
      stage({ dotsLeft: 20, chasers: ROLES.map((role) => chaser(role, at(9, 9))) }),
    );
    expect(world.chasers.map(({ mode }) => mode)).toEqual([
      'chase',
      'scatter',
      'scatter',
      'scatter',
    ]);
    expect(world.chasers[0].target).toEqual(at(0, 10));
  });
});

describe('at a junction', () => {
  it.each([
    ['the nearest tile', 'up', at(14, 7), 'right'],
    ['up before left', 'up', at(5, 5), 'up'],
    ['up before right', 'up', at(11, 5), 'up'],
    ['left before down', 'left', at(5, 11), 'left'],
    ['down before right', 'down', at(11, 11), 'down'],
    ['left before right, and never the way back', 'down', at(8, 2), 'left'],
  ])('a chaser takes %s', (_, direction, player, way) => {
    const chasers = [chaser('hunter', at(8, 8, direction))];
    expect(wayOf(stage({ ...CHASING, player: { ...player, direction }, chasers }))).toBe(way);
  });

  const fleeing = (player, seed) =>
    wayOf(
      stage(
        { frightTicks: 99, player, chasers: [chaser('hunter', at(8, 8, 'up'), BLUE)] },
        { seed },
      ),
    );

  it('a frightened chaser takes the way farthest from the player', () => {
    expect(new Set(range(20).map((seed) => fleeing(at(3, 7, 'up'), seed)))).toEqual(
      new Set(['right']),
    );
  });

  it('a frightened chaser settles a tie by chance', () => {
    expect(new Set(range(20).map((seed) => fleeing(at(8, 3, 'up'), seed)))).toEqual(
      new Set(['left', 'right']),
    );
  });

  it('a chaser never turns into the house', () => {
    expect(wayOf(stage({ chasers: [chaser('flanker', at(10, 16, 'down'))] }))).toBe('right');
  });
});

it('a chaser turns round in a dead end', () => {
  const chasers = [chaser('hunter', at(1, 1, 'left'))];
  expect(wayOf(stage({ chasers }, { maze: '######\n#...P#\n##-###\n##H###' }))).toBe('right');
});

describe('the clock', () => {
  const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' };

  it('switches on the tick, and chasers reverse then and at no other time', () => {
    let world = stage({ ...HIDDEN, chasers: [chaser('ambusher', at(9, 9))] });
    const [switches, reversals] = [[], []];
    while (world.tick < 150 * 60) {
      const [before] = world.chasers;
      world = step(world);
      const [{ mode, direction }] = world.chasers;
      if (mode !== before.mode) switches.push([world.tick / 60, mode]);
      if (direction === OPPOSITE[before.direction]) reversals.push(world.tick / 60);
    }
    expect(switches).toEqual([
      [7, 'chase'],
      [27, 'scatter'],
      [34, 'chase'],
      [54, 'scatter'],
      [59, 'chase'],
      [79, 'scatter'],
      [84, 'chase'],
    ]);
    expect(reversals).toEqual(switches.map(([second]) => second));
  });

  it('stops for as long as a fright lasts', () => {
    const world = step(
      feed(stage({ player: at(19, 31, 'up'), chasers: [chaser('hunter', at(9, 9))] }), 'o'),
    );
    expect(until(world, ({ chasers }) => chasers[0].mode === 'chase').tick).toBe((7 + 6) * 60);
  });

  it.each([0.01, 0.05, 0.3, 0.99])(
    'sends a chaser back the way it came from %d past a junction',
    (past) => {
      const chasers = [chaser('hunter', { x: 8.5 + past, y: 8.5, direction: 'right' })];
      expect(wayOf(stage({ clock: 419, player: at(2, 8, 'up'), chasers }))).toBe('left');
    },
  );
});

describe('a pellet', () => {
  it.each([
    ['coming closer', 5.2, 'left', 'right'],
    ['moving away', 5.2, 'right', 'right'],
    ['coming closer by the tunnel', 18.2, 'right', 'left'],
    ['moving away from the tunnel', 18.2, 'left', 'left'],
  ])('sends away a chaser that is %s', (_, x, direction, way) => {
    const world = step(
      feed(stage({ chasers: [chaser('hunter', { x, y: 10.5, direction })] }), 'o'),
    );
    expect(world.chasers[0]).toMatchObject({ mode: 'frightened', direction: way });
  });

  const crowd = () => ROLES.map((role) => chaser(role, at(0, 10)));
  const catchesOf = ({ events }) =>
    events.filter(({ type }) => type === 'chaserCaught').map(({ points }) => points);

  it('makes catches worth 200, 400, 800 and 1600, and the next starts over', () => {
    const first = step(feed(stage({ chasers: crowd() }), 'o'));
    expect(catchesOf(first)).toEqual([200, 400, 800, 1600]);
    expect(first).toMatchObject({ score: 3050, lives: 3 });
    expect(catchesOf(step(feed({ ...first, chasers: crowd() }, 'o')))).toEqual([
      200, 400, 800, 1600,
    ]);
  });

  it('frightens those at home too, who come out frightened', () => {
    const world = step(feed({ ...create(), phase: 'play' }, 'o'));
    expect(until(world, ({ chasers }) => chasers[1].mode !== 'home').chasers[1].mode).toBe(
      'frightened',
    );
  });

  it('does nothing to a caught chaser, which is harmless', () => {
    const world = step(
      feed(stage({ chasers: [chaser('hunter', at(0, 10), { mode: 'caught' })] }), 'o'),
    );
    expect(world).toMatchObject({
      score: 50,
      lives: 3,
      chasers: [{ mode: 'caught', isBlue: false }],
    });
  });
});

it('a caught chaser takes the shortest way home, and comes out in its normal form', () => {
  const world = stage({
    frightTicks: 999,
    chasers: [chaser('flanker', at(3, 4), { mode: 'caught' })],
  });
  const home = until(world, ({ chasers }) => chasers[0].mode !== 'caught');
  const tiles = 7 + 14;
  expect(home.tick).toBe(Math.ceil(tiles / ((1.5 * 9.47) / 60)));
  expect(home.chasers[0].mode).toBe('home');
  const out = until(home, ({ chasers }) => chasers[0].mode !== 'home');
  expect(out.chasers[0].mode).toBe('scatter');
  expect(out.frightTicks).toBeGreaterThan(0);
});

describe('the house', () => {
  /** When each of the three at home leaves, in ticks, while nobody can reach the player. */
  function departures(setup, fields, isEating) {
    let world = { ...create(setup), phase: 'play', player: at(0, 0, 'up'), ...fields };
    const ticks = [];
    while (ticks.length < 3 && world.tick < 1000) {
      world = step(isEating ? feed(world) : world);
      while (world.chasers[ticks.length + 1]?.isWaiting === false) ticks.push(world.tick);
    }
    return ticks;
  }
  const AFTER_LOSS = { hasLostLifeInLevel: true };

  it('starts with the hunter at its door and the others inside', () => {
    expect(create({ maze: SMALL }).chasers).toMatchObject([
      { role: 'hunter', ...at(4, 1), mode: 'scatter' },
      { role: 'ambusher', ...at(4, 3), mode: 'home' },
      { role: 'flanker', ...at(3, 3), mode: 'home' },
      { role: 'drifter', ...at(5, 3), mode: 'home' },
    ]);
  });

  it.each([
    [1, [0, 30, 90]],
    [2, [0, 0, 50]],
    [3, [0, 0, 0]],
    [30, [0, 0, 0]],
  ])('on level %d lets them out after %j dots', (level, dots) => {
    // The first tick passes without a dot, as it does in play.
    const { chasers, houseDots } = step({ ...create({ level }), phase: 'play' });
    const ticks = departures({ level }, { chasers, houseDots }, true);
    expect(ticks).toEqual(dots.map((count) => count || 1));
    expect(chasers.slice(1).map(({ isWaiting }) => isWaiting)).toEqual(dots.map(Boolean));
  });

  it.each([1, 2, 9])(
    'after a lost life on level %d lets them out at 7, 17 and 32 dots',
    (level) => {
      expect(departures({ level }, AFTER_LOSS, true)).toEqual([7, 17, 32]);
    },
  );

  it('counts afresh once a life is lost', () => {
    const lost = until(feed({ ...create(), phase: 'play' }), has('lifeLost'));
    expect(until(lost, has('go'))).toMatchObject({
      ...AFTER_LOSS,
      houseDots: 0,
      ticksWithoutDot: 0,
    });
  });

  it.each([
    [1, {}, [1, 240, 480]],
    [4, AFTER_LOSS, [240, 480, 720]],
    [5, AFTER_LOSS, [180, 360, 540]],
  ])('on level %d with %j and no dot eaten lets them out at ticks %j', (level, fields, ticks) => {
    expect(departures({ level }, fields, false)).toEqual(ticks);
  });

  it('asks for fewer dots, in proportion, in a maze of 120', () => {
    const wall = '#'.repeat(62);
    const maze = [
      wall,
      `#${'.'.repeat(60)}#`,
      `#${'.'.repeat(60)}#`,
      `#P-H${'#'.repeat(58)}`,
      wall,
    ].join('\n');
    expect(departures({ maze }, AFTER_LOSS, true)).toEqual([4, 9, 16]);
  });
});
