import { expect, test } from 'vitest';
import { modelledPlayer } from '../../../bench/players/modelled.js';
import { arkapong } from '../../../src/engine.js';
import { createBot } from '../../../src/game/arkapong/versus/bot.js';
import {
  aboutToHit,
  ALL_ON,
  autopilot,
  ball,
  create,
  playUntil,
  range,
  setOptions,
  speedOf,
  stage,
  step,
} from './stage.ts';

const setup = { mode: 'versus' };
const staged = (position) => stage({ setup, serveTick: 0, ...position });

function playOut(world, player) {
  while (!world.over && world.tick < 30 * 3600) world = step(world, player(world));
  return world;
}

test('each paddle has its own input', () => {
  const { paddles } = step(create(setup), { move: 1, left: { aimY: 13 } });
  expect([paddles.right.y > 13.5, paddles.left]).toEqual([true, { y: 13, length: 5 }]);
});

test.each([
  ['left', -1, [1, 0]],
  ['right', 1, [0, 1]],
])(
  'a miss on the %s is the other side’s point, and the next serve comes back at the first speed',
  (_, way, scores) => {
    const world = step(staged({ balls: [ball(24 + 23.4 * way, 2, 60 * way, 9)] }));
    expect([world.scores, world.score]).toEqual([scores, scores[0]]);
    const [served] = playUntil(world, 'serve').balls;
    expect(Math.sign(served.vx)).toBe(way);
    expect(speedOf(served)).toBeCloseTo(26);
  },
);

test('only the last ball counts, and the seventh point wins', () => {
  const lost = ball(0.6, 2, -30, 9);
  expect(step(staged({ balls: [lost, ball(20, 9, 20, 5)] })).scores).toEqual([0, 0]);
  expect(step(staged({ balls: [lost], scores: [6, 6] }))).toMatchObject({
    over: true,
    winners: [0],
  });
});

test('a return adds 4% to the speed, and neither it nor a block scores', () => {
  const world = step(staged({ balls: [ball(46.4, 13.5, 24, 7)] }));
  expect(speedOf(world.balls[0])).toBeCloseTo(26);
  expect([world.score, step(aboutToHit('points', { setup })).score]).toEqual([0, 0]);
});

test('the options apply, but for the computer’s paddle', () => {
  const wanted = { ...ALL_ON, aiPaddle: false };
  expect(create({ ...setup, options: ALL_ON }).options).toEqual(wanted);
  expect(setOptions(create(setup), ALL_ON)).toMatchObject({
    options: wanted,
    paddles: { left: { length: 5 } },
  });
});

test('the first serve and the wind’s first way come from the seed', () => {
  const seeds = range(100);
  const toLeft = seeds.filter(
    (seed) => playUntil(create({ ...setup, seed }), 'serve').balls[0].vx < 0,
  );
  const windToLeft = seeds.filter(
    (seed) => step(aboutToHit('wind', { setup: { ...setup, seed } })).wind === 'left',
  );
  for (const { length } of [toLeft, windToLeft]) expect(Math.abs(length - 50)).toBeLessThan(15);
});

test.each([{}, ALL_ON])(
  'two autopilots finish, and neither side has an edge, with %j',
  (options) => {
    const games = range(8).map((seed) =>
      playOut(create({ ...setup, seed, options, difficulty: 'hard' }), autopilot),
    );
    const [right, left] = [0, 1].map((seat) =>
      games.reduce((sum, { scores }) => sum + scores[seat], 0),
    );
    expect(games.every(({ over }) => over)).toBe(true);
    expect(Math.abs(right - left) / (right + left)).toBeLessThan(0.25);
  },
);

test.each([
  ['easy', 0.85],
  ['normal', 0.5],
  ['hard', 0.2],
])('the modelled average player beats the bot on %s about %d of the time', (difficulty, share) => {
  const wins = range(30).filter((seed) => {
    const [player, bot] = [modelledPlayer(arkapong, 'average', seed), createBot()];
    const first = create({ ...setup, seed, difficulty, options: { curvedPaddles: true } });
    return playOut(first, (world) => ({ ...player(world), left: bot(world) })).winners[0] === 0;
  });
  expect(Math.abs(wins.length / 30 - share)).toBeLessThan(0.18);
});
