import { describe, expect, it } from 'vitest';
import { aboutToHit, ball, range, setOptions, stage, step, typesOf } from './stage.js';

const bystanders = (count) => range(count).map((index) => ball(20 + index, 20, 12, 6));

describe('the splitter', () => {
  it('reflects one ball and sends a new one back the way it came', () => {
    const world = step(aboutToHit('splitter'));
    expect(world.balls).toMatchObject([
      { id: 100, x: expect.closeTo(9.4), y: expect.closeTo(6.1), vx: -12, vy: 6 },
      { id: 1000, x: expect.closeTo(9.4), y: expect.closeTo(6), vx: -12, vy: -6 },
    ]);
    expect(world.score).toBe(1);
    expect(typesOf(world)).toEqual(['blockHit', 'split']);
  });

  it('parts the two balls off its top as well', () => {
    const world = step(aboutToHit('splitter', { balls: [ball(12, 4.4, 6, 12)] }));
    expect(world.balls).toMatchObject([
      { vx: 6, vy: -12 },
      { vx: -6, vy: -12 },
    ]);
  });

  it('credits both balls to the paddle that hit the one', () => {
    const { balls } = step(aboutToHit('splitter', { lastHitBy: 'right' }));
    expect(balls.map((half) => half.lastHitBy)).toEqual(['right', 'right']);
  });

  it('makes a tenth ball', () => {
    expect(step(aboutToHit('splitter', { others: bystanders(8) })).balls).toHaveLength(10);
  });

  it('only reflects at ten balls', () => {
    const world = step(aboutToHit('splitter', { others: bystanders(9) }));
    expect(world.balls).toHaveLength(10);
    expect(world.balls[0]).toMatchObject({ vx: -12, vy: 6 });
    expect(typesOf(world)).toEqual(['blockHit']);
  });

  it('leaves only the oldest ball when turned off, at no cost', () => {
    const world = stage({ options: { splitterBlock: true }, balls: bystanders(4) });
    expect(step(setOptions(world, { splitterBlock: false }))).toMatchObject({
      balls: [{ id: 100 }],
      lives: 3,
    });
  });
});
