import { describe, expect, it } from 'vitest';
import { ball, degreesOf, range, setOptions, speedOf, stage, step, velocityAt } from './stage.js';

/** A position with a ball on a paddle's face, `offset` cells below its centre. */
function touching(side, offset, degrees, options = {}) {
  const [vx, vy] = velocityAt(degrees);
  const y = 13.5 + offset;
  // This one arrives first, and so holds the computer's paddle in the middle.
  const decoy = ball(1.5, 13.5, -22, 1);
  const tested = side === 'left' ? ball(1.5, y, -vx, vy) : ball(46.5, y, vx, vy);
  return stage({ options: { curvedPaddles: true, ...options }, balls: [decoy, tested] });
}
const leaving = (world) => step(world).balls[1];

describe('a curved paddle', () => {
  // A face that leans by some angle turns the ball by twice that.
  it.each([
    [-2.5, -10],
    [-1.25, 5.1],
    [0, 20],
    [1.25, 34.9],
    [2.5, 50],
  ])('is an arc of 30°: %d cells from its centre, 20° becomes %d°', (offset, degrees) => {
    for (const side of ['left', 'right']) {
      expect(degreesOf(leaving(touching(side, offset, 20, { aiPaddle: true })))).toBeCloseTo(
        degrees,
        1,
      );
    }
  });

  it('spreads its arc over its whole length', () => {
    const world = touching('right', 4.5, 20);
    world.paddles.right.length = 9;
    expect(degreesOf(leaving(world))).toBeCloseTo(50, 1);
  });

  it.each([
    [-12, 11.1],
    [0, 20],
    [12, 28.9],
  ])(
    'is an arc of 10° as the wall: %d cells from its centre, 20° becomes %d°',
    (offset, degrees) => {
      expect(degreesOf(leaving(touching('left', offset, 20)))).toBeCloseTo(degrees, 1);
    },
  );

  it.each(['left', 'right'])(
    'on the %s sends every ball into the field at its speed, 5° to 60° from level',
    (side) => {
      const balls = range(25).flatMap((slant) =>
        range(21).map((spot) =>
          leaving(touching(side, (spot - 10) * 0.29, slant * 5 - 59.9, { aiPaddle: true })),
        ),
      );
      const angles = balls.map((left) => Math.abs(degreesOf(left)));
      expect(Math.min(...angles)).toBeCloseTo(5, 1);
      expect(Math.max(...angles)).toBeCloseTo(60, 1);
      expect(balls.filter((left) => Math.abs(speedOf(left) - 22) > 1e-9)).toEqual([]);
      expect(balls.filter(({ vx }) => vx > 0 !== (side === 'left'))).toEqual([]);
    },
  );

  it('is flat again as soon as the option is off', () => {
    for (const side of ['left', 'right']) {
      const world = setOptions(touching(side, 2, 20), { curvedPaddles: false });
      expect(degreesOf(leaving(world))).toBeCloseTo(20, 9);
    }
  });
});
