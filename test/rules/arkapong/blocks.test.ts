import { describe, expect, it } from 'vitest';
import {
  ALL_ON,
  ball,
  block,
  boxOf,
  create,
  eventsOf,
  gapBetween,
  play,
  range,
  setOptions,
  SMALLEST,
  stage,
  step,
} from './stage.js';

describe.each([
  ['points', 10, 2],
  ['grow', 1, 5],
  ['shrink', 1, 5],
  ['splitter', 1, 5],
  ['wind', 1, 5],
])('%s blocks', (kind, count, width) => {
  const option = kind === 'points' ? 'pointsBlocks' : `${kind}Block`;
  const options = { [option]: true };
  const fullSet = Array(count).fill({ kind, width, height: 2 });

  it(`number ${count}, ${width} by 2, as soon as their option is on`, () => {
    expect(create({ options }).blocks).toMatchObject(fullSet);
    expect(setOptions(create(), options).blocks).toMatchObject(fullSet);
  });

  it('go at once when it is off, and leave the others where they are', () => {
    const world = create({ options: ALL_ON });
    const others = world.blocks.filter((other) => other.kind !== kind);
    expect(step(setOptions(world, { [option]: false })).blocks).toEqual(others);
  });

  it('reflect, score 1 and move elsewhere when any cell is hit', () => {
    for (const cell of range(width)) {
      for (const [y, vy] of [
        [4.4, 12],
        [7.6, -12],
      ]) {
        const world = step(
          stage({ options, balls: [ball(10.5 + cell, y, 6, vy)], blocks: [block(kind, 10, 5)] }),
        );
        expect(world.balls[0]).toMatchObject({ vx: 6, vy: -vy });
        expect(world).toMatchObject({ score: 1, blocks: fullSet });
        expect(world.blocks).not.toContainEqual(expect.objectContaining({ x: 10, y: 5 }));
        expect(eventsOf(world, 'blockHit')).toMatchObject([block(kind, 10, 5)]);
      }
    }
  });
});

describe('a new block', () => {
  const balls = [ball(9.3, 4.6, 20, 5), ball(22, 14, 20, 5)];
  const layouts = range(200).map(
    (seed) => setOptions(stage({ setup: { ...SMALLEST, seed }, balls }), ALL_ON).blocks,
  );
  const placed = layouts.flat();

  it('may lie anywhere from top to bottom that is 6 cells clear of the sides', () => {
    expect(Math.min(...placed.map(({ x }) => x))).toBe(6);
    expect(Math.max(...placed.map(({ x, width }) => x + width))).toBe(26);
    expect(Math.min(...placed.map(({ y }) => y))).toBe(0);
    expect(Math.max(...placed.map(({ y, height }) => y + height))).toBe(18);
  });

  it('keeps more than a cell from every ball and from the serving spot', () => {
    for (const spot of [...balls, { x: 16, y: 9 }]) {
      expect(Math.min(...placed.map((place) => gapBetween(place, boxOf(spot))))).toBeGreaterThan(1);
    }
  });

  it('finds room beside the others, even in the smallest arena', () => {
    for (const blocks of layouts) {
      expect(blocks).toHaveLength(14);
      expect(blocks.filter((a) => blocks.some((b) => a !== b && gapBetween(a, b) < 0))).toEqual([]);
    }
  });

  it('waits while there is no room, and takes the only place as soon as it is free', () => {
    // These fill the arena but for 5 by 2 cells at 6, 0, and a ball is leaving that place.
    const blocks = [
      { kind: 'points', x: 11, y: 0, width: 31, height: 2 },
      { kind: 'points', x: 6, y: 2, width: 36, height: 25 },
    ];
    const world = stage({ options: { growBlock: true }, blocks, balls: [ball(5.05, 1, -6, 0.1)] });
    expect(play(world, 10).blocks).toEqual(world.blocks);
    expect(play(world, 11).blocks).toMatchObject([...blocks, block('grow', 6, 0)]);
  });
});
