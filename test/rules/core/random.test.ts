import { describe, expect, it } from 'vitest';
import {
  between,
  chance,
  eitherSign,
  pick,
  randomFrom,
  seedAfter,
  wholeBetween,
} from '../../../src/game/core/random.js';

function draws(seed, count, draw) {
  const generator = { random: randomFrom(seed) };
  return Array.from({ length: count }, () => draw(generator));
}
const shareOf = (values, wanted) =>
  values.filter((value) => value === wanted).length / values.length;
const unit = (generator) => between(generator, 0, 1);

describe('the generator', () => {
  it('repeats its draws for a seed', () => {
    expect(draws(7, 20, unit)).toEqual(draws(7, 20, unit));
  });

  it('tells apart seeds that are equal as 32-bit integers', () => {
    const seeds = [0, 0.25, 0.5, -0.5, 2 ** 32, 2 ** 33, 1e300];
    expect(new Set(seeds.map((seed) => draws(seed, 1, unit)[0])).size).toBe(seeds.length);
  });

  it('draws each whole number of a range equally often, both ends included', () => {
    const values = draws(1, 20_000, (generator) => wholeBetween(generator, -1, 2));
    expect(new Set(values)).toEqual(new Set([-1, 0, 1, 2]));
    for (const value of [-1, 0, 1, 2])
      expect(Math.abs(shareOf(values, value) - 0.25)).toBeLessThan(0.015);
  });

  it('keeps to the odds', () => {
    expect(
      shareOf(
        draws(2, 20_000, (generator) => chance(generator, 0.2)),
        true,
      ),
    ).toBeCloseTo(0.2, 1);
    expect(shareOf(draws(3, 20_000, eitherSign), -1)).toBeCloseTo(0.5, 1);
  });

  it('picks any item of a list, and nothing from an empty one', () => {
    expect(new Set(draws(4, 50, (generator) => pick(generator, ['a', 'b', 'c'])))).toEqual(
      new Set('abc'),
    );
    expect(pick({ random: 1 }, [])).toBeUndefined();
  });
});

describe('a series of games', () => {
  function series(first) {
    const seeds = [first];
    while (seeds.length < 500) seeds.push(seedAfter(seeds.at(-1)));
    return seeds;
  }

  it.each([0, 7, 0.5])(
    'from seed %d has a new seed for each game, and the same ones each time',
    (first) => {
      expect(new Set(series(first)).size).toBe(500);
      expect(series(first)).toEqual(series(first));
    },
  );
});
