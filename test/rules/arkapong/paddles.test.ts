import { describe, expect, it } from 'vitest';
import {
  aboutToHit,
  autopilot,
  ball,
  create,
  eventsOf,
  history,
  play,
  setOptions,
  stage,
  step,
} from './stage.js';

describe("the player's paddle", () => {
  const movedBy = (input, setup) => step(create(setup), input).paddles.right.y - 13.5;

  it.each([
    ['easy', 14],
    ['normal', 22],
    ['hard', 30],
  ])('has one top speed on %s, twice %d, however it is steered', (difficulty, ballSpeed) => {
    const reach = (2 * ballSpeed) / 60;
    for (const input of [{ move: 1 }, { move: 50 }, { aimY: 26 }, { move: 1, aimY: 26 }]) {
      expect(movedBy(input, { difficulty })).toBeCloseTo(reach);
    }
    for (const input of [{ move: -1 }, { move: -50 }, { aimY: 0 }]) {
      expect(movedBy(input, { difficulty })).toBeCloseTo(-reach);
    }
  });

  it('goes half as fast for half a move', () => {
    expect(movedBy({ move: -0.5 })).toBeCloseTo(-22 / 60);
  });

  it('stops on the spot it is aimed at', () => {
    expect(play(create(), 20, () => ({ aimY: 17.25 })).paddles.right.y).toBe(17.25);
  });

  it('follows a move before an aim', () => {
    expect(movedBy({ move: -1, aimY: 26 })).toBeLessThan(0);
    expect(movedBy({ move: 0, aimY: 26 })).toBeGreaterThan(0);
  });

  it('does not remember an input', () => {
    const moved = step(create(), { aimY: 26 });
    expect(step(moved).paddles.right).toEqual(moved.paddles.right);
  });

  it('stays inside the arena', () => {
    expect(play(create(), 40, () => ({ move: -1 })).paddles.right.y).toBe(2.5);
    expect(play(create(), 40, () => ({ aimY: 99 })).paddles.right.y).toBe(24.5);
  });
});

describe('the left wall', () => {
  it('stands still from top to bottom', () => {
    const states = history(create({ rows: 20 }), 600, autopilot);
    expect(states.map((world) => world.paddles.left)).toEqual(
      Array(600).fill({ y: 10, length: 20 }),
    );
  });
});

describe.each([false, true])('any touch of a paddle (curved: %s)', (curvedPaddles) => {
  const options = { curvedPaddles };

  function expectOneReturn(world, player) {
    const states = history(world, 20, player);
    expect(states.flatMap((state) => eventsOf(state, 'paddleHit'))).toMatchObject([
      { side: 'right', x: 46.5 },
    ]);
    expect(states.at(-1)).toMatchObject({ score: 1, lives: 3 });
    expect(states.at(-1).balls[0].x).toBeLessThan(46);
  }

  it.each([
    ['the very tip of its face', ball(46.45, 10.55, 12, -6)],
    ['its top end', ball(46.9, 10.4, 12, 12)],
    ['its bottom end', ball(46.9, 16.6, 12, -12)],
  ])('returns a ball that meets %s', (_, coming) => {
    expectOneReturn(stage({ options, balls: [coming] }));
  });

  it('returns a ball that it moves into', () => {
    expectOneReturn(stage({ options, balls: [ball(47.4, 10.2, 12, -6)] }), () => ({ move: -1 }));
  });

  it('returns a ball that it would crush against a wall', () => {
    const world = stage({ options, balls: [ball(47, 0.6, 12, -6)], right: { y: 3.7 } });
    expectOneReturn(world, () => ({ move: -1 }));
  });

  it.each([
    ['well short of the edge', 46.8],
    ['that would be out by the end of the tick', 47.35],
  ])('returns a ball %s when it grows into it', (_, x) => {
    const others = [ball(x, 10.2, 12, -6)];
    const world = step(aboutToHit('grow', { options, lastHitBy: 'right', others }));
    expect(world).toMatchObject({ score: 2, balls: [{}, { lastHitBy: 'right' }] });
    expect(world.balls[1].vx).toBeLessThan(0);
    expect(world.balls[1].x).toBeLessThanOrEqual(46.5);
  });

  it('does not return a ball that just clears its tip', () => {
    const world = play(stage({ options, balls: [ball(46.45, 10.5, 12, -6)] }), 10);
    expect(world).toMatchObject({ score: 0, lives: 2 });
  });
});

describe("a paddle's length", () => {
  const lengthsOf = ({ paddles }) => [paddles.left.length, paddles.right.length];
  const options = { aiPaddle: true };

  it.each([
    ['grow', 'right', [5, 7]],
    ['grow', 'left', [7, 5]],
    ['grow', undefined, [5, 5]],
    ['shrink', 'right', [5, 3]],
    ['shrink', 'left', [3, 5]],
    ['shrink', undefined, [5, 5]],
  ])('after a %s block hit by a ball from %s is %j', (kind, lastHitBy, lengths) => {
    expect(lengthsOf(step(aboutToHit(kind, { options, lastHitBy })))).toEqual(lengths);
  });

  it('changes for the paddle that hit the ball last', () => {
    const world = aboutToHit('grow', {
      options,
      balls: [ball(1.6, 5.5, -24, 1, { lastHitBy: 'right' })],
      left: { y: 5.5 },
    });
    expect(lengthsOf(play(world, 30))).toEqual([7, 5]);
  });

  it.each(['grow', 'shrink'])('is kept by the wall after a %s block', (kind) => {
    const world = step(aboutToHit(kind, { setup: { rows: 20 }, lastHitBy: 'left' }));
    expect(lengthsOf(world)).toEqual([20, 5]);
  });

  it('is never under 3', () => {
    expect(
      step(aboutToHit('shrink', { lastHitBy: 'right', right: { length: 3 } })).paddles.right.length,
    ).toBe(3);
  });

  it.each([
    [27, 25, 27],
    [27, 27, 27],
    [18, 17, 17],
  ])('stays odd and within %d rows as it grows from %d', (rows, length, grown) => {
    const world = aboutToHit('grow', { setup: { rows }, lastHitBy: 'right', right: { length } });
    expect(step(world).paddles.right.length).toBe(grown);
  });

  it('grows away from a wall', () => {
    const world = step(aboutToHit('grow', { lastHitBy: 'right', right: { y: 2.5 } }));
    expect(world.paddles.right).toEqual({ y: 3.5, length: 7 });
  });

  it.each(['growBlock', 'shrinkBlock'])('returns to 5 when %s is turned off', (name) => {
    const world = stage({
      options: { aiPaddle: true, growBlock: true, shrinkBlock: true },
      left: { length: 9 },
      right: { y: 1.5, length: 3 },
    });
    expect(setOptions(world, { [name]: false }).paddles).toEqual({
      left: { y: 13.5, length: 5 },
      right: { y: 2.5, length: 5 },
    });
  });

  it('is kept by the wall when resizing is turned off', () => {
    expect(
      lengthsOf(setOptions(create({ options: { growBlock: true } }), { growBlock: false })),
    ).toEqual([27, 5]);
  });

  it('is kept when resizing is turned on', () => {
    const world = stage({ options: { growBlock: true }, right: { length: 9 } });
    expect(lengthsOf(setOptions(world, { shrinkBlock: true }))).toEqual([27, 9]);
  });
});
