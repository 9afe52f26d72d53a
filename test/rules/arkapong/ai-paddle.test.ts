import { describe, expect, it } from 'vitest';
import {
  autopilot,
  ball,
  create,
  DIFFICULTIES,
  eventsOf,
  history,
  play,
  playUntil,
  range,
  setOptions,
  stage,
  step,
  WINDS,
} from './stage.js';

const options = { aiPaddle: true };

describe("the computer's paddle", () => {
  it('is 5 long, and takes the place of the wall at once', () => {
    expect(create({ options }).paddles.left.length).toBe(5);
    expect(setOptions(create(), options).paddles.left.length).toBe(5);
  });

  it('gives way to the wall when turned off', () => {
    const world = stage({ options, left: { y: 4 } });
    expect(setOptions(world, { aiPaddle: false }).paddles.left).toEqual({ y: 13.5, length: 27 });
  });

  it("moves at the player's top speed", () => {
    const { left, right } = step(stage({ options, balls: [ball(10, 22, -20, 2)] }), {
      move: 1,
    }).paddles;
    expect(left.y).toBeGreaterThan(13.5);
    expect(left.y).toBe(right.y);
  });

  it.each(WINDS)('waits where the ball will cross, allowing for a bounce and wind %s', (wind) => {
    const world = stage({ options, wind, balls: [ball(40, 10, -16, -10)] });
    const [hit] = eventsOf(playUntil(world, 'paddleHit'), 'paddleHit');
    expect(play(world, 30).paddles.left.y).toBeCloseTo(hit.y, 6);
  });

  it('goes for the ball that arrives first, not the nearest or oldest', () => {
    const balls = [ball(12, 22, -5, 0.1), ball(3, 20, 20, 1), ball(21.5, 4, -20, 1)];
    expect(play(stage({ options, balls }), 30).paddles.left.y).toBeCloseTo(5);
  });

  it('is in time for a ball that arrives just as it is turned on', () => {
    const world = step(setOptions(stage({ balls: [ball(1.6, 24, -20, 5)] }), options));
    expect(eventsOf(world, 'paddleHit')).toMatchObject([{ side: 'left' }]);
  });

  describe.each([
    [32, 120],
    [32, 18],
    [48, 27],
    [200, 120],
  ])('in an arena of %d by %d', (columns, rows) => {
    /** Hits with every part of the paddle, and now and then misses, to bring new serves. */
    const sloppy = (world) => ({ aimY: autopilot(world).aimY + 3.4 * Math.sin(world.tick / 97) });

    it.each(DIFFICULTIES)(
      'never misses a lone ball on %s, whatever the wind and curve',
      (difficulty) => {
        for (const wind of WINDS) {
          for (const seed of range(2)) {
            const world = stage({
              setup: { columns, rows, difficulty, seed },
              options: { aiPaddle: true, curvedPaddles: seed > 0 },
              wind,
              lives: 99,
            });
            const events = history(world, 1800, sloppy).flatMap((state) => state.events);
            expect(
              events.filter(({ type, x }) => type === 'ballLost' && x < 2),
              `wind ${wind}, seed ${seed}`,
            ).toEqual([]);
            expect(events.some(({ side }) => side === 'left')).toBe(true);
          }
        }
      },
    );
  });

  it.each(WINDS)(
    'reaches the sharpest returns from the ends of a tall, narrow arena in wind %s',
    (wind) => {
      for (const y of [3, 30, 60, 90, 117]) {
        for (const offset of [-2.9, 0, 2.9]) {
          for (const [vx, vy] of [
            [13.9, 1.3],
            [13.9, -1.3],
            [7, 12.1],
            [7, -12.1],
          ]) {
            // The paddle starts as if it had just hit the ball, which has the whole arena to cross.
            const world = stage({
              setup: { columns: 32, rows: 120, difficulty: 'easy' },
              options: { aiPaddle: true, curvedPaddles: true },
              balls: [ball(1.5, y, vx, vy)],
              left: { y },
              wind,
            });
            const right = { y: autopilot(world).aimY + offset, length: 5 };
            const returned = playUntil(
              { ...world, paddles: { ...world.paddles, right } },
              'paddleHit',
            );
            const next = playUntil(returned, 'paddleHit');
            expect([returned, next]).toMatchObject([
              { lives: 3, balls: [{ lastHitBy: 'right' }] },
              { lives: 3, balls: [{ lastHitBy: 'left' }] },
            ]);
          }
        }
      }
    },
  );

  it.each(WINDS)(
    'is back in time for a serve from the far end of a tall, narrow arena in wind %s',
    (wind) => {
      for (const seed of range(30)) {
        const setup = { columns: 32, rows: 120, difficulty: 'easy', seed };
        // As when the Muncher eats the ball that it was waiting for.
        const world = stage({ setup, options, wind, balls: [], left: { y: 117.5 } });
        expect(playUntil(world, 'paddleHit').lives).toBe(2);
      }
    },
  );
});

describe('the autopilot', () => {
  it.each(DIFFICULTIES)('keeps every life in the basic game on %s', (difficulty) => {
    expect(play(create({ difficulty }), 7200, autopilot).lives).toBe(3);
  });

  it('gives up a ball that is out of reach for one that is not', () => {
    const world = stage({ balls: [ball(46, 2, 20, 1), ball(26.5, 20, 20, 1)] });
    expect(autopilot(world).aimY).toBeCloseTo(21);
  });
});
