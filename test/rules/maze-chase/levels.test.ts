/** Every row of both tables, measured from what the actors do. */
import { describe, expect, it } from 'vitest';
import { at, chaser, feed, range, SMALL, stage, step, until } from './stage.js';

const percentOf = (before, after) => {
  const tiles = Math.abs(after.x - before.x) + Math.abs(after.y - before.y);
  return Number(((tiles * 60 * 100) / 9.47).toFixed(6));
};

function playerPercent(setup, fields = {}) {
  const world = stage({ player: at(9, 5, 'left'), isMoving: true, ...fields }, setup);
  return percentOf(world.player, step(world).player);
}

function chaserPercent(setup, fields = {}, own = {}) {
  const world = stage({ chasers: [chaser('hunter', at(3, 1), own)], ...fields }, setup);
  return percentOf(world.chasers[0], step(world).chasers[0]);
}

const speedsOf = (setup, angryDots) => [
  playerPercent(setup),
  playerPercent(setup, { frightTicks: 9 }),
  chaserPercent(setup),
  chaserPercent(setup, { frightTicks: 9 }, { isBlue: true }),
  chaserPercent(setup, {}, { tunnelTicks: 9 }),
  chaserPercent(setup, { dotsLeft: angryDots }),
  chaserPercent(setup, { dotsLeft: 1 }),
];

function frightSeconds(setup) {
  const fields = { player: at(19, 31, 'up'), chasers: [chaser('hunter', at(9, 9))] };
  const world = step(feed(stage(fields, setup), 'o'));
  return (until(world, ({ chasers }) => chasers[0].mode !== 'frightened').tick - world.tick) / 60;
}

describe('speeds', () => {
  it.each([
    [1, 20, [80, 90, 75, 50, 40, 80, 85]],
    [2, 30, [90, 95, 85, 55, 45, 90, 95]],
    [4, 40, [90, 95, 85, 55, 45, 90, 95]],
    [5, 40, [100, 100, 95, 60, 50, 100, 105]],
    [20, 120, [100, 100, 95, 60, 50, 100, 105]],
    [21, 120, [90, 100, 95, 60, 50, 100, 105]],
    [255, 120, [90, 100, 95, 60, 50, 100, 105]],
  ])('on level %d, angry at %d dots, are %j', (level, angryDots, percents) => {
    expect(speedsOf({ level }, angryDots)).toEqual(percents);
  });

  it.each([
    ['easy', [80, 90, 60, 40, 32, 64, 68], 12],
    ['hard', [80, 90, 82.5, 55, 44, 88, 93.5], 6],
  ])('on %s are %j, with frights of %d s', (difficulty, percents, fright) => {
    expect(speedsOf({ difficulty }, 20)).toEqual(percents);
    expect(frightSeconds({ difficulty })).toBe(fright);
  });

  it('of the other chasers do not rise with few dots left', () => {
    expect(chaserPercent({}, { dotsLeft: 1 }, { role: 'flanker' })).toBe(75);
  });

  it('drop for exactly one second after the tunnel', () => {
    const chasers = [chaser('hunter', { x: 0.05, y: 10.5 })];
    let world = step(stage({ player: at(5, 18, 'up'), chasers }));
    expect(world.chasers[0].x).toBeGreaterThan(20);
    const percents = range(62).map(() =>
      percentOf(world.chasers[0], (world = step(world)).chasers[0]),
    );
    expect(percents).toEqual([...Array(60).fill(40), 75, 75]);
  });
});

describe('level by level', () => {
  const FRIGHTS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 1, 1, 1, 1];
  const ANGERS = [
    20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120,
  ];

  it.each([...range(20).map((index) => [index + 1, FRIGHTS[index], ANGERS[index]]), [255, 1, 120]])(
    'on %d a fright lasts %d s, and the hunter is angry at %d dots and angrier at half',
    (level, fright, dots) => {
      expect(frightSeconds({ level })).toBe(fright);
      const percents = [dots + 1, dots, dots / 2 + 1, dots / 2].map((dotsLeft) =>
        chaserPercent({ level }, { dotsLeft }),
      );
      expect(percents.map((percent) => percent - percents[0])).toEqual([0, 5, 5, 10]);
    },
  );

  it('anger comes later, in proportion, in a maze of 19 dots', () => {
    const percents = [3, 2, 1].map((dotsLeft) => chaserPercent({ maze: SMALL }, { dotsLeft }));
    expect(percents).toEqual([75, 80, 85]);
  });
});
