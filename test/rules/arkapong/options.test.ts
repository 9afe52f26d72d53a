import { describe, expect, it } from 'vitest';
import { OPTION_NAMES } from '../../../src/game/arkapong/options.js';
import {
  ALL_OFF,
  ALL_ON,
  autopilot,
  ball,
  create,
  play,
  setOptions,
  stage,
  step,
} from './stage.js';

describe('options', () => {
  it('are listed in the order of their keys', () => {
    expect(OPTION_NAMES).toEqual([
      'aiPaddle',
      'curvedPaddles',
      'pointsBlocks',
      'growBlock',
      'shrinkBlock',
      'splitterBlock',
      'windBlock',
      'muncher',
    ]);
  });

  it('that a change leaves out stay as they are', () => {
    const world = setOptions(create({ options: { muncher: true } }), {
      aiPaddle: true,
      muncher: undefined,
    });
    expect(world.options).toEqual({ ...ALL_OFF, aiPaddle: true, muncher: true });
  });

  it('change without a tick', () => {
    const world = play(create(), 100, autopilot);
    const { tick, score, lives, balls } = world;
    expect(setOptions(world, ALL_ON)).toMatchObject({ tick, score, lives, balls, events: [] });
  });

  it('set to what they are change nothing', () => {
    const world = create({ options: ALL_ON });
    expect(setOptions(world, ALL_ON)).toBe(world);
  });

  it('change after the game is over, which it stays', () => {
    const world = setOptions(step(stage({ balls: [ball(47.4, 3, 20, 5)], lives: 1 })), ALL_ON);
    expect(world).toMatchObject({ over: true, lives: 0, balls: [], options: ALL_ON });
    expect(world.blocks).toHaveLength(14);
  });

  it.each([
    ['the wall comes back', 'aiPaddle', ball(0.8, 3, -12, 6), 1.5],
    ['a paddle returns to 5', 'shrinkBlock', ball(47.2, 11, 12, 6), 46.5],
  ])(
    'free a ball that is covered when %s, and leave the score to the next tick',
    (_, name, covered, face) => {
      const before = stage({ options: { [name]: true }, balls: [covered], right: { length: 3 } });
      const world = setOptions(before, { [name]: false });
      expect(world).toMatchObject({ score: 0, balls: [{ x: face }] });
      expect(play(world, 10)).toMatchObject({ score: 1, lives: 3, balls: [{ vx: -covered.vx }] });
    },
  );
});
