import { describe, expect, it } from 'vitest';
import {
  at,
  chaser,
  create,
  feed,
  has,
  play,
  playOn,
  range,
  SMALL,
  stage,
  step,
  typesOf,
  until,
  WAYS,
} from './stage.js';

const moving = (player, fields = {}, setup = {}) =>
  stage({ player, isMoving: true, ...fields }, setup);
const inSmall = (player) => moving(player, {}, { maze: SMALL });

describe('a new game', () => {
  it('has three lives, on level 1', () => {
    expect(create()).toMatchObject({
      tick: 0,
      over: false,
      won: false,
      score: 0,
      lives: 3,
      level: 1,
      bonus: null,
    });
  });

  it('holds everyone still for a ready beat', () => {
    const world = until(create(), has('go'), () => ({ turn: 'left' }));
    expect(world).toMatchObject({ tick: 90, player: create().player, chasers: create().chasers });
  });

  it.each([
    [{ level: 0 }, 'level must be a whole number from 1 to 255, but is 0.'],
    [{ lastLevel: 2.5 }, 'lastLevel must be a whole number from 1 to 255, but is 2.5.'],
    [{ maze: ['###'] }, 'maze must be text, but is a list.'],
    [{ difficulty: 'brutal' }, 'one of easy, normal, hard'],
    [{ levels: 2 }, '"levels"'],
  ])('refuses %j', (setup, message) => {
    expect(() => create(setup)).toThrow(message);
  });
});

describe('the player', () => {
  it('stands still until the first turn', () => {
    expect(play(stage(), 30).player).toEqual(stage().player);
  });

  it.each([
    ['up', at(5, 1)],
    ['left', at(1, 5)],
    ['down', at(5, 16)],
    ['right', at(19, 5)],
  ])('keeps going %s until a wall', (turn, end) => {
    const world = step(stage({ player: at(5, 5, 'left') }), { turn });
    expect(play(world, 200).player).toEqual({ ...end, direction: turn });
  });

  it('reverses at once between tiles', () => {
    const { player } = step(moving({ x: 5.9, y: 5.5, direction: 'right' }), { turn: 'left' });
    expect(player.direction).toBe('left');
    expect(player.x).toBeLessThan(5.9);
  });

  it('takes a held turn at the next opening', () => {
    expect(play(inSmall(at(4, 5, 'left')), 100, 'up').player).toEqual(at(1, 1, 'up'));
  });

  it('forgets a turn that is not repeated', () => {
    const world = step(inSmall(at(4, 5, 'left')), { turn: 'up' });
    expect(play(world, 100).player).toEqual(at(1, 5, 'left'));
  });

  it.each([
    [5.8, 'up'],
    [5.9, 'right'],
  ])('asked to turn up at x = %d, just past an opening, goes %s', (x, direction) => {
    const world = step(moving({ x, y: 5.5, direction: 'right' }), { turn: 'up' });
    expect(world.player.direction).toBe(direction);
  });

  it('cannot enter the house', () => {
    expect(play(stage({ player: at(10, 16, 'down') }), 30, 'down').player).toMatchObject(
      at(10, 16),
    );
  });

  it.each([
    ['left', 0, 20],
    ['right', 20, 0],
  ])('goes %s through the tunnel at full speed', (direction, from, to) => {
    const { player } = play(moving(at(from, 10, direction)), 8);
    expect(player.x).toBeCloseTo(to + 0.5 + WAYS[direction][0] * ((8 * 0.8 * 9.47) / 60 - 1), 9);
  });

  it.each([null, 7, { turn: 'sideways' }, { turn: 'constructor' }])(
    'ignores the input %j',
    (input) => {
      const world = moving(at(5, 5, 'left'));
      expect(step(world, input)).toEqual(step(world));
    },
  );
});

describe('eating', () => {
  it.each([
    ['.', 'dot', 10],
    ['o', 'pellet', 50],
  ])('"%s" is a %s, and scores %d once', (cell, type, points) => {
    const world = step(feed(stage(), cell));
    expect(world.events).toEqual([{ type, points, ...at(0, 10) }]);
    expect(play(world, 5)).toMatchObject({ score: points, dotsLeft: 239 });
  });

  it.each([
    [9980, 3],
    [9990, 4],
    [10_000, 3],
    [19_990, 4],
    [29_990, 4],
  ])('a dot at %d points leaves %d lives', (score, lives) => {
    const world = step(feed(stage({ score })));
    expect([world.lives, has('extraLife')(world)]).toEqual([lives, lives > 3]);
  });

  it('adds a life when the score jumps past 10,000', () => {
    expect(step(feed(stage({ score: 9990 }), 'o')).lives).toBe(4);
  });
});

describe('a touch', () => {
  const touched = (fields) =>
    step(
      feed(
        stage({ chasers: [chaser('hunter', at(0, 10)), chaser('drifter', at(0, 10))], ...fields }),
      ),
    );

  it('costs one life, even from two chasers at once', () => {
    expect(touched({})).toMatchObject({ lives: 2, phase: 'lost' });
  });

  it('starts everyone over, with the dots that are left', () => {
    const lost = touched({ clock: 500 });
    const { player, chasers } = create({
      maze: lost.tiles.with(10, `P${'_'.repeat(20)}`).join('\n'),
    });
    expect(play(lost, 90)).toMatchObject({
      phase: 'ready',
      clock: 0,
      tiles: lost.tiles,
      dotsLeft: 239,
      score: 10,
      player,
      chasers,
    });
  });

  it('ends the game on the last life, leaving nothing to step or play on', () => {
    const over = until(touched({ lives: 1 }), has('gameOver'));
    expect(over).toMatchObject({ over: true, won: false, lives: 0 });
    expect(step(over)).toBe(over);
    expect(playOn(over)).toBe(over);
  });

  it.each([4, 8])('is never missed head-on at top speed, from tile %d of a corridor', (column) => {
    const maze = '##########\n____P.____\n####-#####\n####H#####';
    for (const gap of range(50)) {
      const hunter = chaser('hunter', { x: (column + 1.5 + gap / 25) % 10, y: 1.5 });
      const world = moving(
        at(column, 1, 'right'),
        { chasers: [hunter], dotsLeft: 99 },
        { maze, level: 19, difficulty: 'hard' },
      );
      expect(play(world, 12).lives).toBe(2);
    }
  });
});

describe('the last dot', () => {
  const cleared = (setup, fields = {}) => step(feed(stage({ dotsLeft: 1, ...fields }, setup)));

  it('clears the level, and the next begins after two seconds', () => {
    const world = cleared({}, { clock: 500, hasLostLifeInLevel: true });
    expect(typesOf(world)).toEqual(['dot', 'levelClear']);
    expect(play(world, 119).level).toBe(1);
    expect(play(world, 120)).toMatchObject({
      level: 2,
      phase: 'ready',
      score: 10,
      dotsLeft: 240,
      tiles: stage().tiles,
      clock: 0,
      hasLostLifeInLevel: false,
    });
  });

  it('counts before a touch in the same tick', () => {
    expect(cleared({}, { chasers: [chaser('hunter', at(0, 10))] })).toMatchObject({
      lives: 3,
      phase: 'clear',
    });
  });

  it.each([
    [{ level: 12 }, false],
    [{ level: 13 }, true],
    [{ lastLevel: 1 }, true],
    [{ level: 13, lastLevel: 14 }, false],
    [{ level: 20 }, true],
  ])('with %j wins: %s', (setup, won) => {
    const world = play(cleared(setup), 120);
    expect([world.won, world.over, has('victory')(world)]).toEqual([won, won, won]);
  });

  it('lets a winner play on, with no second victory', () => {
    const won = play(cleared({ lastLevel: 1 }), 120);
    const next = playOn(won);
    expect(won).toMatchObject({ over: true, level: 1 });
    expect(next).toMatchObject({
      over: false,
      won: true,
      level: 2,
      score: 10,
      lives: 3,
      dotsLeft: 240,
      events: [],
    });
    expect(playOn(next)).toBe(next);
    const later = play(feed({ ...next, phase: 'play', dotsLeft: 1 }), 121);
    expect(later).toMatchObject({ over: false, level: 3 });
    const over = until(later, has('gameOver'));
    expect(over.won).toBe(true);
    expect(playOn(over)).toBe(over);
  });

  it.each([1, 2, 3])('of level %d brings the next built-in maze', (level) => {
    const world = play(cleared({ maze: undefined, level }), 120);
    expect(world.tiles).toEqual(create({ level: (level % 3) + 1 }).tiles);
  });
});

describe('the bonus', () => {
  const shown = (setup) => step(feed(stage({ dotsLeft: 171 }, setup)));
  const dotsThatShowIt = (world) => {
    const total = world.dotsLeft;
    return range(total)
      .filter((eaten) => has('bonusShown')(step(feed({ ...world, dotsLeft: total - eaten }))))
      .map((eaten) => eaten + 1);
  };

  it('appears after 70 dots and after 170', () => {
    expect(dotsThatShowIt(stage({}, { maze: undefined }))).toEqual([70, 170]);
  });

  it('comes sooner, in proportion, in a maze of 19 dots', () => {
    expect(dotsThatShowIt(stage({}, { maze: SMALL }))).toEqual([6, 13]);
  });

  it.each(
    [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000].map(
      (points, index) => [index + 1, points],
    ),
  )('on level %d scores %d', (level, points) => {
    const world = shown({ level });
    const eaten = step({
      ...world,
      player: { ...world.player, x: world.bonus.x, y: world.bonus.y },
      tiles: world.tiles.map((row) => row.replaceAll('.', '_')),
    });
    expect(eaten).toMatchObject({ score: 10 + points, bonus: null, bonusesEaten: [points] });
  });

  it('stays for 9 to 10 seconds', () => {
    const spans = range(30).map((seed) => until(shown({ seed }), ({ bonus }) => !bonus).tick - 1);
    expect(spans.filter((ticks) => ticks < 540 || ticks > 600)).toEqual([]);
    expect(new Set(spans).size).toBeGreaterThan(10);
  });

  it.each([
    ['a built-in maze', create().tiles.join('\n'), 10, 15],
    ['a small maze', SMALL, 4, 5],
    [
      'a maze with sealed floor there',
      '#######\n#P....#\n#.#-#.#\n#.#H###\n#.#_###\n#.#####\n#...###\n#######',
      1,
      4,
    ],
    ['a maze with no floor below', '#####\n#P..#\n##-##\n##H##', 2, 1],
  ])('takes the reachable tile nearest below the house in %s', (_, maze, column, row) => {
    const { layout } = create({ maze });
    expect(layout.bonusTile).toBe(row * layout.columns + column);
  });

  it('goes with a lost life', () => {
    expect(play({ ...shown({}), chasers: [chaser('hunter', at(0, 10))] }, 91).bonus).toBeNull();
  });
});
