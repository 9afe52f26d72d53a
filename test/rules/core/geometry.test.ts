import { describe, expect, it } from 'vitest';
import { fold, overlaps, sweep } from '../../../src/game/core/geometry.js';

const box = { x: 10, y: 10, width: 4, height: 2 };
const cell = (x, y) => ({ x, y, width: 1, height: 1 });

describe('overlaps', () => {
  it.each([
    [9, 10],
    [14, 10],
    [11, 9],
    [11, 12],
  ])('counts a box that touches at %d, %d only when a gap is asked for', (x, y) => {
    expect(overlaps(cell(x, y), box)).toBe(false);
    expect(overlaps(cell(x, y), box, 0.01)).toBe(true);
  });
});

describe('fold', () => {
  it('bounces a value between its limits, either way and any number of times', () => {
    expect([2, 5, 6, 7, 10, 11, 83, 1, -3].map((value) => fold(value, 2, 6))).toEqual([
      2, 5, 6, 5, 2, 3, 3, 3, 5,
    ]);
  });
});

describe('sweep', () => {
  it.each([
    ['left', cell(7, 10), 2, 0.1, 'x'],
    ['right', cell(16, 10), -2, 0.1, 'x'],
    ['top', cell(11, 7), 0.1, 2, 'y'],
    ['bottom', cell(11, 14), -0.1, -2, 'y'],
  ])('finds when a mover meets the %s face', (_, mover, vx, vy, axis) => {
    expect(sweep(mover, vx, vy, box)).toEqual({ time: 1, axis });
  });

  it('gives a dead-on corner one axis', () => {
    expect(sweep(cell(8, 8), 1, 1, box)).toEqual({ time: 1, axis: 'x' });
  });

  it('finds nothing for a mover that passes by, or leaves a face it touches', () => {
    expect(sweep(cell(7, 10), 1, 2, box)).toBeNull();
    expect(sweep(cell(9, 10), -1, 1, box)).toBeNull();
  });

  it('still stops a mover that rounding has put just past the face', () => {
    expect(sweep(cell(9 + 1e-14, 10), 1, 1, box)).toEqual({ time: 0, axis: 'x' });
  });
});
