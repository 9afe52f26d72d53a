import { describe, expect, it } from 'vitest';
import { aboutToHit, ball, setOptions, stage, step, typesOf, WINDS } from './stage.js';

const balls = [ball(20, 10, 12, 6), ball(30, 20, -12, -6)];

/** Each ball's motion in the next tick, as a multiple of its own velocity. */
const gainsOf = (world) =>
  step(world).balls.map(({ x, y }, index) => {
    const before = world.balls[index];
    return [(x - before.x) / before.vx, (y - before.y) / before.vy].map(
      (time) => +(time * 60).toFixed(6),
    );
  });

describe('the wind', () => {
  it('steps through left, right, up, down and none with each hit of its block', () => {
    const after = WINDS.map((wind) => step(aboutToHit('wind', { wind })));
    expect(after.map((world) => world.wind)).toEqual(['left', 'right', 'up', 'down', 'none']);
    expect(typesOf(after[0])).toEqual(['blockHit', 'windChange']);
  });

  it.each([
    ['none', [1, 1], [1, 1]],
    ['left', [0.75, 1], [1.3, 1]],
    ['right', [1.3, 1], [0.75, 1]],
    ['up', [1, 0.75], [1, 1.3]],
    ['down', [1, 1.3], [1, 0.75]],
  ])('when %s scales motion along its own axis only', (wind, downRight, upLeft) => {
    const world = stage({ wind, balls });
    expect(gainsOf(world)).toEqual([downRight, upLeft]);
    expect(step(world).balls).toMatchObject([
      { vx: 12, vy: 6 },
      { vx: -12, vy: -6 },
    ]);
  });

  it('changes for every ball at the moment of the hit', () => {
    const hitter = ball(9.4, 6, 12, 6);
    const world = aboutToHit('wind', { balls: [balls[0], hitter, balls[0]] });
    const [older, , younger] = gainsOf(world);
    // Half the tick in still air, half against the wind.
    expect([older, younger]).toEqual([
      [0.875, 1],
      [0.875, 1],
    ]);
  });

  it('drops when its option is turned off, and does not come back with it', () => {
    const world = setOptions(stage({ options: { windBlock: true }, wind: 'up', balls }), {
      windBlock: false,
    });
    expect(gainsOf(world)).toEqual([
      [1, 1],
      [1, 1],
    ]);
    expect(setOptions(world, { windBlock: true }).wind).toBe('none');
  });
});
