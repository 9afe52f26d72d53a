import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ball, block, eventsOf, history, play, stage, step, typesOf, WINDS } from './stage.js';

const near = (x, y, vx, vy) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9), vx, vy });

describe('the angle out equals the angle in', () => {
  it.each([
    ['the top wall', ball(20, 0.6, 6, -12), near(20.1, 0.6, 6, 12), 0],
    ['the bottom wall', ball(20, 26.4, 6, 12), near(20.1, 26.4, 6, -12), 0],
    ['the full-height paddle', ball(1.6, 3, -12, 6), near(1.6, 3.1, 12, 6), 1],
    ["the player's paddle", ball(46.4, 15, 12, 6), near(46.4, 15.1, -12, 6), 1],
    ["a block's left face", ball(9.4, 6, 12, 6), near(9.4, 6.1, -12, 6), 1],
    ["a block's right face", ball(12.6, 6, -12, 6), near(12.6, 6.1, 12, 6), 1],
    ["a block's top", ball(11, 4.4, 6, 12), near(11.1, 4.4, 6, -12), 1],
    ["a block's underside", ball(11, 7.6, 6, -12), near(11.1, 7.6, 6, 12), 1],
  ])('off %s', (_, before, after, score) => {
    const world = step(stage({ balls: [before], blocks: [block('points', 10, 5)] }));
    expect(world).toMatchObject({ balls: [after], score });
    expect(play(world, 10).score).toBe(score);
  });
});

describe('a corner', () => {
  const blocks = [block('points', 10, 5)];

  it('turns one axis only, even when hit dead on', () => {
    const world = step(stage({ balls: [ball(9.375, 4.375, 15, 15)], blocks }));
    expect(world).toMatchObject({ balls: [{ vx: -15, vy: 15 }], score: 1 });
  });

  it('stops a square ball that a round one would clear', () => {
    const world = play(stage({ balls: [ball(9.05, 5.05, 15, -15)], blocks }), 5);
    expect(world).toMatchObject({ balls: [{ vx: -15, vy: -15 }], score: 1 });
  });

  it('lets a ball by that just clears it', () => {
    const world = play(stage({ balls: [ball(8.99, 4.99, 15, -15)], blocks }), 5);
    expect(world).toMatchObject({ balls: [{ vx: 15, vy: -15 }], score: 0 });
  });
});

describe('two contacts in one tick', () => {
  it.each([
    [1.55, 0.6, ['paddleHit', 'wallHit']],
    [1.6, 0.55, ['wallHit', 'paddleHit']],
    [1.625, 0.625, ['wallHit', 'paddleHit']],
  ])('turn a ball at %d, %d out of the corner of the arena, earliest first', (x, y, types) => {
    const world = step(stage({ balls: [ball(x, y, -15, -15)] }));
    expect(world).toMatchObject({ balls: [near(3.25 - x, 1.25 - y, 15, 15)], score: 1 });
    expect(typesOf(world)).toEqual(types);
  });

  it('break both blocks of an inner corner', () => {
    const blocks = [block('points', 10, 5), block('points', 8, 7)];
    const world = step(stage({ balls: [ball(9.4, 6.4, 12, 12)], blocks }));
    expect(world).toMatchObject({ balls: [near(9.4, 6.4, -12, -12)], blocks: [], score: 2 });
  });

  it('turn a ball once where two blocks make one face', () => {
    const blocks = [block('points', 10, 5), block('points', 10, 7)];
    const world = play(stage({ balls: [ball(9.4, 7, 12, 6)], blocks }), 5);
    expect(world).toMatchObject({ balls: [{ vx: -12, vy: 6 }], score: 1 });
  });

  it('do not trap a ball in a gap of its own size', () => {
    const world = play(
      stage({ balls: [ball(11, 0.5, 12, -6)], blocks: [block('points', 10, 1)] }),
      10,
    );
    expect(world).toMatchObject({ blocks: [], score: 1 });
    expect(world.balls[0].x).toBeCloseTo(13);
  });

  it('give a block to the ball that reaches it first, not to the older one', () => {
    const balls = [ball(9.35, 6, 12, 6), ball(12.55, 6, -12, 6)];
    const world = step(stage({ balls, blocks: [block('points', 10, 5)] }));
    expect(world).toMatchObject({ balls: [{ vx: 12 }, { vx: 12 }], score: 1 });
  });
});

describe('a very fast ball', () => {
  it('hits the nearer of two blocks in its path', () => {
    const blocks = [block('points', 30, 5), block('points', 24, 5)];
    const world = step(stage({ balls: [ball(10, 6, 1500, 6)], blocks }));
    expect(world).toMatchObject({ balls: [near(12, 6.1, -1500, 6)], blocks: [{ x: 30 }] });
  });

  it('scores each of thousands of crossings in one tick', () => {
    const crossings = 20_000;
    const balls = [ball(24, 13, 45 * 60 * crossings, 6)];
    const world = step(stage({ balls }));
    expect(world.score).toBe(crossings);
    expect(world.balls[0].x).toBeCloseTo(24, 3);
  });

  it('ends one tick where a slow one ends many, having hit the same things', () => {
    const SLOWER = 256;
    const blocks = [
      block('points', 10, 5),
      block('wind', 30, 20),
      block('splitter', 28, 4),
      block('points', 14, 18),
      block('wind', 8, 12),
    ];
    // Odd fractions keep paths off exact corners, where rounding may decide either way.
    const velocity = fc.integer({ min: -25, max: 24 }).map((whole) => whole + 0.5);
    fc.assert(
      fc.property(velocity, velocity, fc.constantFrom(...WINDS), (vx, vy, wind) => {
        const at = (scale) =>
          stage({
            balls: [ball(23.1371, 13.7193, vx * scale, vy * scale)],
            blocks,
            wind,
            right: { length: 27 },
          });
        const fast = step(at(SLOWER));
        const slow = history(at(1), SLOWER);
        expect(typesOf(fast)).toEqual(slow.flatMap(typesOf));
        expect(fast.balls).toMatchObject(
          slow
            .at(-1)
            .balls.map(({ x, y }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) })),
        );
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it('is returned by the end of a paddle', () => {
    const world = step(stage({ balls: [ball(46.9, 2, 6, 900)] }));
    expect(eventsOf(world, 'paddleHit')).toMatchObject([
      { side: 'right', y: expect.closeTo(10.5) },
    ]);
    expect(world.balls[0].vx).toBe(-6);
  });
});
