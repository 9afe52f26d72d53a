import { describe, expect, it } from 'vitest';
import { ROLL_A_BALL_MESSAGES } from '../../../src/components/games/roll-a-ball/messages.js';
import { noticeOf } from '../../../src/components/games/roll-a-ball/results.js';
import { TOUCH_DISTANCE } from '../../../src/game/roll-a-ball/cubes.js';
import {
  BALL_RADIUS,
  distanceBetween,
  REACH,
  YARD_HALF,
} from '../../../src/game/roll-a-ball/world.js';
import { clockText } from '../../../src/store/config/formats.js';
import { createTranslator } from '../../../src/store/config/translate.js';
import {
  create,
  eventsOf,
  FAR_CUBE,
  history,
  holding,
  play,
  range,
  scoresOf,
  stage,
  step,
} from './stage.js';

const WIDTH = 2 * BALL_RADIUS;
const centreCube = { cubes: [{ x: 0, z: 0 }, FAR_CUBE] };

describe('a new game', () => {
  it.each([1, 2, 3])('for %d has that many balls on the floor, with no points', (players) => {
    const world = create({ players });
    expect(world).toMatchObject({ tick: 0, over: false, ticksLeft: 7200, winners: [] });
    expect(world.players).toMatchObject(range(players).map(() => ({ score: 0, y: BALL_RADIUS })));
  });

  it('has twelve cubes at random, clear of the walls, the starts and each other', () => {
    const worlds = range(300).map((seed) => create({ seed, players: 1 + (seed % 3) }));
    for (const { cubes, players } of worlds) {
      const gaps = cubes.flatMap((cube) => [
        YARD_HALF - Math.max(Math.abs(cube.x), Math.abs(cube.z)),
        ...[...cubes, ...players]
          .filter((other) => other !== cube)
          .map(({ x, z }) => Math.hypot(x - cube.x, z - cube.z)),
      ]);
      expect(cubes).toHaveLength(12);
      expect(Math.min(...gaps)).toBeGreaterThan(TOUCH_DISTANCE + 0.5);
    }
    expect(new Set(worlds.map(({ cubes }) => cubes[0].x)).size).toBe(300);
  });
});

describe('a cube', () => {
  it('scores 1 and goes when touched', () => {
    const worlds = history(stage([{ x: -3 }], centreCube), 60, holding({ x: 1 }));
    expect(eventsOf(worlds, 'cube')).toEqual([{ type: 'cube', player: 0, x: 0, z: 0 }]);
    expect(worlds.at(-1)).toMatchObject({ players: [{ score: 1 }], cubes: [FAR_CUBE] });
  });

  it('stays when a ball is beside it or above it', () => {
    const world = step(stage([{ x: TOUCH_DISTANCE + 0.01 }, { y: 2.8 }], centreCube));
    expect(world.cubes).toHaveLength(2);
  });

  it('goes to the nearer of two who touch it in one tick', () => {
    expect(scoresOf(step(stage([{ x: -1.1 }, { x: 1.2 }], centreCube)))).toEqual([1, 0]);
    expect(scoresOf(step(stage([{ x: -1.2 }, { x: 1.1 }], centreCube)))).toEqual([0, 1]);
  });

  it('goes by lot in a dead heat', () => {
    const heats = range(400).map((random) =>
      step(stage([{ x: -1 }, { x: 1 }], { ...centreCube, random })),
    );
    const takers = eventsOf(heats, 'cube').map(({ player }) => player);
    expect(takers).toHaveLength(400);
    expect(Math.abs(takers.filter(Boolean).length - 200)).toBeLessThan(40);
  });
});

describe('when two balls collide', () => {
  it.each([
    [0, 1],
    [1, 0],
    [2, 0],
    [1, 2],
  ])('seat %d, above, costs seat %d a point', (player, loser) => {
    const balls = range(3)
      .map(() => ({ z: 7 }))
      .with(player, { x: 1, y: 2.6 })
      .with(loser, {});
    const worlds = history(stage(balls), 90);
    expect(eventsOf(worlds, 'collisionWon')).toMatchObject([{ player, loser }]);
    expect(scoresOf(worlds.at(-1))).toEqual([0, 0, 0].with(loser, -1));
  });

  it.each([BALL_RADIUS, 3])('nobody loses if both are at height %d', (y) => {
    const worlds = history(
      stage([
        { x: -1, y, vx: 5 },
        { x: 1, y, vx: -2 },
      ]),
      20,
    );
    expect(eventsOf(worlds, 'bump')).toHaveLength(1);
    expect(scoresOf(worlds.at(-1))).toEqual([0, 0]);
  });

  it('a long contact costs once', () => {
    expect(scoresOf(play(stage([{}, { y: 2.45 }]), 300))).toEqual([-1, 0]);
  });

  it('it counts even if a third ball parts them in the same tick', () => {
    const world = step(
      stage([{}, { x: 0.8, y: 2.2, vy: -3 }, { x: 1.85, y: 0.98, vx: -5, vy: 5 }]),
    );
    expect(distanceBetween(...world.players)).toBeGreaterThan(WIDTH + 0.001);
    expect(scoresOf(world)).toEqual([-1, 0, -1]);
  });
});

describe('a wall', () => {
  it.each([
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ])('at (%d, %d) costs 1, even below zero', (x, z) => {
    const worlds = history(stage([{ x: 9 * x, z: 9 * z, vx: 6 * x, vz: 6 * z }]), 90);
    expect(eventsOf(worlds, 'wallHit')).toHaveLength(1);
    expect(scoresOf(worlds.at(-1))).toEqual([-1]);
  });

  it.each([-10, -5, 0, 5, 9])(
    'costs once when a ball runs at it from %d and keeps pushing',
    (x) => {
      expect(scoresOf(play(stage([{ x }]), 400, holding({ x: 1 })))).toEqual([-1]);
    },
  );
});

it.each([
  ['a ball and a wall', [{ x: REACH - 0.01, vx: 5 }]],
  ['two balls', [{}, { y: 2.41, vy: -5 }]],
])('%s cannot cost again for half a second', (_, balls) => {
  const scoreAfterGap = (ticks) => {
    const apart = stage(balls.map((_, seat) => ({ x: 4 * seat })));
    const waited = play({ ...step(stage(balls)), players: apart.players }, ticks - 1);
    return step({ ...waited, players: stage(balls).players }).players[0].score;
  };
  expect([scoreAfterGap(29), scoreAfterGap(30)]).toEqual([0, -1]);
});

describe('the game', () => {
  it('ends after two minutes, with one warning at five seconds', () => {
    const worlds = history(create(), 7200);
    const warned = worlds.filter((world) => eventsOf(world, 'hurry').length > 0);
    expect(warned.map(({ ticksLeft }) => ticksLeft)).toEqual([300]);
    expect(worlds.at(-2)).toMatchObject({ over: false, winners: [] });
    expect(worlds.at(-1)).toMatchObject({
      over: true,
      ticksLeft: 0,
      events: [{ type: 'gameOver' }],
    });
  });

  it('ends with the last cube, which counts, and then stands still', () => {
    const world = step(stage([{ x: 5 }, {}], { cubes: [{ x: 0, z: 0 }] }));
    expect(world).toMatchObject({ over: true, winners: [1], ticksLeft: 7199 });
    expect(step(world, { players: [{ x: 1 }] })).toBe(world);
  });

  it('shows its clock in minutes and seconds, and 0:00 only at the end', () => {
    expect([7200, 7199, 3600, 300, 1, 0].map(clockText).join(' ')).toBe(
      '2:00 2:00 1:00 0:05 0:01 0:00',
    );
  });
});

describe('a notice', () => {
  const text = createTranslator(ROLL_A_BALL_MESSAGES);
  const noticesOf = (world) =>
    world.events
      .map((event) => noticeOf(event, world, text))
      .filter(Boolean)
      .map(({ text, color }) => [text, color].filter(Boolean));

  it.each([
    [[3, 1, 2], [0], ['Player 1 wins!', 'green']],
    [[-3, -1], [1], ['Player 2 wins!', 'blue']],
    [[2, 1, 2], [0, 2], ['Players 1 & 3 tie!']],
  ])('names the winners of %j', (scores, winners, notice) => {
    const world = step(
      stage(
        scores.map((score, seat) => ({ score, x: 3 * seat })),
        { ticksLeft: 1 },
      ),
    );
    expect(world.winners).toEqual(winners);
    expect(noticesOf(world)).toEqual([notice]);
  });

  it('calls nobody a winner who is alone and runs out of time', () => {
    expect(noticesOf(step(stage([{}], { ticksLeft: 1 })))[0][0]).toBe('Time is up');
  });

  it("tells of walls, collisions and cubes in the player's colour, and of the time, but not of jumps", () => {
    const balls = [{}, { x: REACH, vx: 3 }, { y: 2.41, vy: -5 }];
    const world = stage(balls, { ...centreCube, ticksLeft: 301 });
    expect(noticesOf(step(world, { players: [{}, { jump: true }] }))).toEqual([
      ['Player 2 hit a wall: −1', 'blue'],
      ['Player 3 landed on player 1', 'yellow'],
      ['Player 1 got a cube: +1', 'green'],
      ['5 seconds left!'],
    ]);
  });
});
