import { expect, test } from 'vitest';
import {
  autopilot,
  ball,
  block,
  create,
  eventsOf,
  play,
  playUntil,
  range,
  speedOf,
  stage,
  step,
} from './stage.ts';

const setup = { mode: 'survival' };
/** With no blocks but those that are staged. */
const staged = (position) => ({
  ...stage({ setup, ...position }),
  options: { ...create(setup).options, pointsBlocks: false, ...position.options },
});
const atBlock = (more, kind = 'points') => ({
  balls: [ball(9.4, 6, 12, 6, more)],
  blocks: [block(kind, 10, 5)],
});
const atPaddle = (more) => ({ balls: [ball(46.4, 13.5, 20, 4, more)] });

function lengthOf(seed, player, difficulty) {
  let world = create({ ...setup, seed, difficulty });
  while (!world.over && world.tick < 20 * 3600) world = step(world, player?.(world));
  return world.tick / 60;
}

test('a wave comes every 20 s, with 7% more speed and one more option, while the paddle gains nothing', () => {
  let world = { ...create({ ...setup, seed: 3 }), lives: 99 };
  const on = () => Object.keys(world.options).filter((name) => world.options[name]);
  expect(on()).toEqual(['curvedPaddles', 'pointsBlocks']);
  const options = range(7).map((index) => {
    world = playUntil(world, 'wave', autopilot);
    expect([world.tick, world.wave, on().length]).toEqual([
      1200 * (index + 1),
      index + 2,
      Math.min(8, index + 3),
    ]);
    for (const each of world.balls) expect(speedOf(each)).toBeCloseTo(22 * 1.07 ** (index + 1));
    return eventsOf(world, 'wave')[0].option;
  });
  expect(options).toEqual([
    'growBlock',
    'splitterBlock',
    'aiPaddle',
    'windBlock',
    'shrinkBlock',
    'muncher',
    null,
  ]);
  const still = { ...world, paddles: { ...world.paddles, right: { y: 10, length: 5 } } };
  expect(step(still, { move: 1 }).paddles.right.y).toBeCloseTo(10 + 44 / 60);
});

test('a paddle grows to 9 at most, and drifts back to 5', () => {
  const grown = step(staged({ ...atBlock({ lastHitBy: 'right' }, 'grow'), right: { length: 8 } }));
  expect(grown.paddles.right.length).toBe(9);
  const lengths = [480, 1920, 2400].map(
    (ticks) => play({ ...grown, lives: 99, wave: 99 }, ticks).paddles.right.length,
  );
  expect(lengths).toEqual([8, 5, 5]);
});

test('nothing scores until the player has touched the ball', () => {
  expect(step(staged(atBlock({ lastHitBy: 'left' }))).score).toBe(0);
  expect(step(staged({ balls: [ball(1.6, 9, -20, 4, { hasScored: true })] })).score).toBe(0);
  expect(step(staged({ ...atBlock({ hasScored: false }), multiplier: 3 })).score).toBe(15);
});

test.each([
  ['a third block in a row raises', { ...atBlock({ hasScored: true }), streak: 2 }, 5],
  ['a second does not raise', { ...atBlock({ hasScored: true }), streak: 1 }, 4],
  ['nothing raises past 8', { ...atBlock({ hasScored: true }), streak: 2, multiplier: 8 }, 8],
  ['a return after a block keeps', atPaddle({ hasScored: true }), 4],
  ['a return without one lowers', atPaddle({ hasScored: false }), 3],
  ['a lost life resets', { balls: [ball(47.4, 2, 20, 4)] }, 1],
])('%s the multiplier', (_, position, multiplier) => {
  expect(step(staged({ multiplier: 4, ...position })).multiplier).toBe(multiplier);
});

test('a paddle that has not moved for 20 s returns nothing', () => {
  const asleep = staged({ ...atPaddle(), tick: 1300 });
  expect([step(asleep).lives, step(asleep, { move: 0.1 }).lives]).toEqual([2, 3]);
});

test('a ball that passes the computer is an ace, and costs no life', () => {
  const position = {
    options: { aiPaddle: true },
    left: { y: 24, length: 5 },
    balls: [ball(0.6, 2, -20, 4, { hasScored: true })],
  };
  const world = step(staged(position));
  expect([world.score, world.lives]).toEqual([25, 3]);
  expect(playUntil(world, 'serve').balls).toHaveLength(1);
});

test.each(['easy', 'normal', 'hard'])(
  'on %s with no input, 95% of games end within 90 s and all within 3 minutes',
  (difficulty) => {
    const lengths = range(100).map((seed) => lengthOf(seed + 100, undefined, difficulty));
    expect(lengths.filter((length) => length <= 90).length).toBeGreaterThanOrEqual(95);
    expect(Math.max(...lengths)).toBeLessThan(180);
  },
);

test('the autopilot’s median game lasts 2 to 8 minutes, and none lasts 20', () => {
  const minutes = range(7)
    .map((seed) => lengthOf(seed, autopilot) / 60)
    .sort((a, b) => a - b);
  expect([minutes[3] > 2, minutes[3] < 8, minutes[6] < 20]).toEqual([true, true, true]);
});
