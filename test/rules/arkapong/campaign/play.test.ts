import { describe, expect, test } from 'vitest';
import {
  autopilot,
  create,
  eventsOf,
  history,
  play,
  playUntil,
  speedOf,
  step,
  typesOf,
} from '../stage.ts';
import { ballAt, caught, hit, kindsOf, level } from './stage.ts';

const campaign = (setup) => create({ mode: 'campaign', ...setup });
const missing = { ...ballAt(0, 2), x: 47.4, vx: 19.7 };

describe('bricks', () => {
  test.each([
    ['o', [], 10],
    ['2', ['tough'], 0],
    ['#', ['steel'], 0],
    ['|', [], 10],
  ])('a hit on %s leaves %j, scores %d, and turns the ball', (row, kinds, score) => {
    const world = hit(row, { balls: [ballAt(0, 13.6)] });
    expect([kindsOf(world), world.score, world.balls[0].vx > 0]).toEqual([kinds, score, true]);
  });

  test('a tick ends though a ball is in a gap of exactly its own width', () => {
    const world = level('##');
    const [above, below, spare] = world.bricks;
    const wedged = step({
      ...world,
      bricks: [above, { ...below, x: above.x, y: above.y + 3 }, spare],
      balls: [{ ...ballAt(0, above.y + 2.5), x: above.x + 1 }],
    });
    expect([wedged.tick, wedged.balls.length]).toEqual([world.tick + 1, 1]);
  });

  test('a tough one takes as many hits as its digit', () => {
    const again = (world) => step({ ...world, balls: [ballAt(0)] });
    const second = again(hit('3'));
    expect([second.bricks[0].hitsLeft, kindsOf(again(second)), again(second).score]).toEqual([
      1,
      [],
      30,
    ]);
  });

  test('an explosion ripples down a chain, breaks tough bricks outright and spares steel', () => {
    const states = history(hit('o#3***'), 30);
    expect(
      states.filter((world) => eventsOf(world, 'explosion').length).map(({ tick }) => tick),
    ).toEqual([7, 13, 19]);
    expect(kindsOf(states.at(-1))).toEqual(['plain', 'steel']);
  });

  test('sliding bricks keep to the room that their column has, and never meet', () => {
    const first = campaign({ levels: '#\n|\n.\n.\n.\n|\n|\n.\n#' });
    const states = history(
      {
        ...first,
        balls: [{ ...first.balls[0], hold: { offset: 0, untilTick: 999 } }],
        hitTick: 999,
      },
      600,
    );
    const spans = [1, 2, 3].map((index) => {
      const ys = states.map(({ bricks }) => bricks[index].y);
      return [Math.min(...ys), Math.max(...ys)].map((y) => Math.round(y * 2) / 2);
    });
    expect(spans).toEqual([
      [6.5, 9.5],
      [11.5, 16.5],
      [13.5, 18.5],
    ]);
  });

  test('a portal sends a ball out of its twin, the same way', () => {
    const [{ x, vx }] = hit('.@&..&...@').balls;
    expect([Math.round(x), vx < 0]).toEqual([4, true]);
  });

  test('the splitter and the wind work as in the classic game, and the wind dies down', () => {
    expect([hit('y').balls.length, hit('~').wind]).toEqual([2, 'left']);
    const blowing = hit('~');
    expect([blowing.powers, step({ ...blowing, powers: { wind: 1 } }).wind]).toEqual([
      { wind: 600 },
      'none',
    ]);
  });
});

describe('capsules', () => {
  test('one drifts from its brick to the paddle', () => {
    const world = playUntil(
      hit('..............w', { balls: [ballAt(14)], powers: { shield: 999 } }),
      'capsule',
    );
    expect(step(world).paddles.right.length).toBe(9);
  });

  test.each([
    ['wide', (world) => world.paddles.right.length, 9],
    ['narrow', (world) => world.paddles.right.length, 3],
    ['multiball', (world) => world.balls.length, 3],
    ['life', (world) => world.lives, 4],
    ['slow', (world) => speedOf(world.balls[0]).toFixed(1), '13.9'],
    ['fast', (world) => speedOf(world.balls[0]).toFixed(2), '24.75'],
  ])('%s', (kind, read, value) => {
    expect(read(step(caught(kind)))).toBe(value);
  });

  test('a power runs out, its opposite ends it, and so does a lost life', () => {
    expect(caught('narrow', caught('wide')).powers).toEqual({ narrow: 420 });
    expect(play({ ...caught('wide'), powers: { wide: 5 } }, 5).paddles.right.length).toBe(5);
    expect(step({ ...caught('wide'), balls: [missing] })).toMatchObject({
      powers: {},
      lives: 2,
      isFlawless: false,
    });
  });

  test('a fireball burns through all but steel', () => {
    const world = play(hit('#o3o', { powers: { fireball: 99 } }), 25);
    expect([kindsOf(world), world.balls[0].vx > 0]).toEqual([['steel'], true]);
  });

  test('a shield saves one ball', () => {
    const world = step({ ...caught('shield'), balls: [missing] });
    expect([world.lives, world.powers, world.balls[0].vx < 0]).toEqual([3, {}, true]);
  });

  test('a caught ball rides on the paddle until fire', () => {
    const held = play(
      step({ ...caught('catch'), balls: [{ ...missing, x: 46.4, y: 14 }] }),
      20,
      () => ({
        aimY: 20,
      }),
    );
    expect([held.balls[0].x, Math.round(held.balls[0].y * 2) / 2]).toEqual([46.5, 20.5]);
    expect(step(held, { fire: true }).balls[0].x).toBeLessThan(46.5);
  });

  test('the laser shoots on fire, and steel stops it', () => {
    const armed = level('o#2', { powers: { laser: 999 }, balls: [{ ...ballAt(14, 2), vy: -2 }] });
    expect(kindsOf(play(armed, 110))).toEqual(['plain', 'steel', 'tough']);
    expect(kindsOf(play(armed, 110, () => ({ fire: true })))).toEqual(['plain', 'steel']);
  });
});

test('a ball waits on the paddle for fire, or for 3 s', () => {
  expect(playUntil(campaign(), 'serve').tick).toBe(180);
  expect(playUntil(campaign(), 'serve', ({ tick }) => ({ fire: tick === 9 })).tick).toBe(10);
});

describe('no level stalls', () => {
  test('a brick that is sealed in steel is reached by the seeker', () => {
    const world = playUntil(campaign({ levels: '###\n#3#\n###' }), 'levelClear', autopilot);
    expect(world.tick).toBeLessThan(15 * 60);
  });

  test('the seeker comes after 10 s without a hit', () => {
    const first = { ...campaign({ levels: '########\n#oooooo#\n########' }), hitTick: 0 };
    expect(playUntil(first, 'seeker', autopilot).tick).toBe(600);
  });

  test('a ball that is trapped comes back to the paddle, at no cost', () => {
    const first = campaign({ levels: `###oooooooooooo\n#.#oooooooooooo\n###oooooooooooo` });
    const world = playUntil({ ...first, balls: [{ ...ballAt(0), x: 4.5 }] }, 'recall');
    expect(world).toMatchObject({ tick: 600, lives: 3, balls: [{ x: 46.5 }] });
  });
});

describe('a boss', () => {
  const first = campaign({ levels: 'boss: 1\n..............o' });
  const struck = (act, ball = { ...ballAt(0), x: 13.1 }) =>
    step({ ...first, boss: { ...first.boss, act }, balls: [ball] }).boss.health;

  test('prowls, winds up, spits where the paddle is, and gasps', () => {
    const states = history(
      { ...first, balls: [{ ...first.balls[0], hold: { offset: 0, untilTick: 999 } }] },
      500,
    );
    expect(
      states.map(({ boss }) => boss.act).filter((act, at, all) => act !== all[at - 1]),
    ).toEqual(['prowl', 'windUp', 'gasp', 'prowl']);
    expect(states.flatMap(typesOf)).toEqual(['bossWindUp', 'bossSpit', 'badCapsule']);
  });

  test('is hurt three times as much in its open mouth, but not from behind', () => {
    const behind = { ...ballAt(0), x: 3.9, vx: 19.7 };
    expect([struck('prowl'), struck('gasp'), struck('gasp', behind)]).toEqual([13, 11, 13]);
  });

  test('gives no points for the seeker’s hit', () => {
    expect(step({ ...first, seeker: { x: 8.6, y: 13.5 } })).toMatchObject({
      score: 0,
      boss: { health: 13 },
    });
  });

  test('must be beaten, and takes the bricks with it', () => {
    expect(play({ ...first, bricks: [] }, 5).clearTicks).toBe(null);
    const world = step({
      ...first,
      boss: { ...first.boss, health: 1 },
      balls: [{ ...ballAt(0), x: 13.1 }],
    });
    expect([typesOf(world).includes('levelClear'), world.bricks]).toEqual([true, []]);
  });
});

describe('a cleared level', () => {
  const lastHit = (fields, levels = 'par: 10\no\n---\nxx') =>
    step({ ...campaign({ levels }), balls: [ballAt(0)], ...fields });

  test.each([
    [{}, true, true, 760],
    [{ isFlawless: false }, false, true, 510],
    [{ levelTicks: 600 }, true, false, 510],
  ])('with %j has its stars', (fields, isFlawless, isUnderPar, score) => {
    const world = lastHit(fields);
    expect([eventsOf(world, 'levelClear'), world.score]).toEqual([
      [{ type: 'levelClear', level: 1, isFlawless, isUnderPar }],
      score,
    ]);
  });

  test('leads to the next with the lives and the score, and the last one wins', () => {
    const next = playUntil(lastHit({ lives: 2 }), 'levelStart');
    expect(next).toMatchObject({
      level: 2,
      lives: 2,
      score: 760,
      won: false,
      bricks: { length: 2 },
      capsules: [],
    });
    expect(playUntil(lastHit({}, 'o'), 'gameOver')).toMatchObject({
      won: true,
      over: true,
      lives: 3,
    });
  });
});
