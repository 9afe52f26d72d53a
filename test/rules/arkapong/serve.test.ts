import { describe, expect, it } from 'vitest';
import { seedAfter } from '../../../src/game/core/random.js';
import {
  ALL_OFF,
  ALL_ON,
  autopilot,
  ball,
  create,
  degreesOf,
  history,
  play,
  playUntil,
  range,
  speedOf,
  stage,
  step,
  typesOf,
} from './stage.js';

describe('a new game', () => {
  it('is 48 by 27, with three lives, a wall, a paddle and every option off', () => {
    expect(create()).toMatchObject({
      tick: 0,
      over: false,
      columns: 48,
      rows: 27,
      score: 0,
      lives: 3,
      options: ALL_OFF,
      wind: 'none',
      paddles: { left: { y: 13.5, length: 27 }, right: { y: 13.5, length: 5 } },
      blocks: [],
      muncher: null,
    });
  });

  it('has its ball under way in the first tick', () => {
    const [{ x, y, vx, vy }] = create().balls;
    expect(step(create())).toMatchObject({
      tick: 1,
      balls: [{ x: expect.closeTo(x + vx / 60), y: expect.closeTo(y + vy / 60) }],
    });
  });

  it('has new places when its seed follows that of the game before', () => {
    const [first, second] = [7, seedAfter(7)].map((seed) => create({ seed, options: ALL_ON }));
    expect(second.blocks).not.toEqual(first.blocks);
    expect(second.balls[0].vy).not.toBe(first.balls[0].vy);
  });
});

describe('a serve', () => {
  it('goes left from the centre, 10° to 45° above or below level', () => {
    const balls = range(400).map((seed) => create({ seed, columns: 41, rows: 20 }).balls[0]);
    expect(balls.filter(({ x, y, vx }) => x !== 20.5 || y !== 10 || vx >= 0)).toEqual([]);
    for (const way of [1, -1]) {
      const angles = balls.map((served) => way * degreesOf(served)).filter((angle) => angle >= 0);
      expect(Math.floor(Math.min(...angles))).toBe(10);
      expect(Math.ceil(Math.max(...angles))).toBe(45);
    }
  });

  it.each([
    ['easy', 14],
    ['normal', 22],
    [undefined, 22],
    ['hard', 30],
  ])('at difficulty %s flies %d cells a second, and keeps to it', (difficulty, speed) => {
    const world = create({ difficulty });
    expect(speedOf(world.balls[0])).toBeCloseTo(speed, 9);
    expect(speedOf(play(world, 3600, autopilot).balls[0])).toBeCloseTo(speed, 9);
  });
});

describe('lives', () => {
  const pastRight = ball(47.4, 3, 20, 5);

  it.each([
    ['right', pastRight],
    ['left', ball(0.6, 3, -20, 5)],
  ])('drop by one when the last ball reaches the %s edge', (_, lost) => {
    const world = step(stage({ options: { aiPaddle: true }, balls: [lost] }));
    expect(world).toMatchObject({ balls: [], lives: 2, score: 0, over: false });
    expect(typesOf(world)).toEqual(['ballLost', 'lifeLost']);
  });

  it('are kept while another ball is in play', () => {
    const world = step(stage({ balls: [pastRight, ball(20, 10, 20, 5)] }));
    expect(world).toMatchObject({ balls: [{ id: 101 }], lives: 3 });
  });

  it('drop by only one when the last two balls go together', () => {
    const world = play(stage({ balls: [pastRight, ball(47.4, 22, 20, 5)] }), 30);
    expect(world).toMatchObject({ balls: [], lives: 2 });
  });

  it('bring a new serve one second after a loss', () => {
    const lost = step(stage({ balls: [pastRight], score: 4 }));
    const served = playUntil(lost, 'serve');
    expect(served).toMatchObject({
      tick: lost.tick + 60,
      lives: 2,
      score: 4,
      balls: [{ x: 24, y: 13.5 }],
    });
    expect(served.balls[0].vx).toBeLessThan(0);
  });

  it('end the game when the third is lost', () => {
    const dodge = (world) => ({ move: autopilot(world).aimY < 13.5 ? 1 : -1 });
    const states = history(create(), 3000, dodge);
    const losses = [...new Set(states)].filter((world) => typesOf(world).includes('lifeLost'));
    expect(losses.map(({ lives, over }) => [lives, over])).toEqual([
      [2, false],
      [1, false],
      [0, true],
    ]);
    expect(typesOf(losses[2])).toEqual(['ballLost', 'lifeLost', 'gameOver']);
  });

  it('leave nothing to step once the game is over', () => {
    const over = step(stage({ balls: [pastRight], lives: 1 }));
    expect(step(over, { move: 1 })).toBe(over);
  });
});
