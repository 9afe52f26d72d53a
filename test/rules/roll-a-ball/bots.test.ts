import { expect, it } from 'vitest';
import { modelledDuel } from '../../../bench/players/modelledBall.js';
import { steer } from '../../../src/game/roll-a-ball/autopilot.js';
import { steerInYard } from '../../../src/game/roll-a-ball/yards/autopilot.js';
import { autopilot, create, playOut, range } from './stage.js';

it('favours no seat: three equal bots each win 29% to 38% of the decided games', () => {
  const wins = [0, 0, 0];
  for (const seed of range(1500)) {
    const { winners } = playOut(create({ seed, players: 3, difficulty: 'hard' }));
    if (winners.length === 1) wins[winners[0]]++;
  }
  const decided = wins[0] + wins[1] + wins[2];
  expect(decided).toBeGreaterThan(750);
  expect(Math.min(...wins) / decided).toBeGreaterThanOrEqual(0.29);
  expect(Math.max(...wins) / decided).toBeLessThanOrEqual(0.38);
});

it('lets a hard bot alone gather all twelve cubes in time, and touch no wall', () => {
  for (const seed of range(40)) {
    const world = playOut(create({ seed, difficulty: 'hard' }));
    expect(world).toMatchObject({ cubes: [], players: [{ score: 12 }] });
  }
});

it('makes a bot quicker at each difficulty', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) =>
    range(8).reduce((ticks, seed) => ticks + playOut(create({ seed, difficulty })).tick, 0),
  );
  expect(normal).toBeLessThan(0.85 * easy);
  expect(hard).toBeLessThan(0.85 * normal);
});

it.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('has a bot on %s beat one on %s in most games', (...skills) => {
  const duel = (world) => ({
    players: skills.map((difficulty, seat) => autopilot({ ...world, difficulty }).players[seat]),
  });
  const results = range(20).map((seed) =>
    playOut(create({ seed, players: 2 }), duel).winners.join(),
  );
  expect(results.filter((winners) => winners === '0').length).toBeGreaterThan(10);
});

it.each([
  ['classic', 'easy', 0.85],
  ['classic', 'normal', 0.55],
  ['classic', 'hard', 0.3],
  ['party', 'easy', 0.85],
  ['party', 'hard', 0.3],
])(
  'in %s on %s loses to the modelled average player about %d of the time',
  (mode, difficulty, share) => {
    // A party is long. The benchmark plays enough of them for a closer figure.
    const [games, margin, steerBall] =
      mode === 'party' ? [12, 0.25, steerInYard] : [100, 0.1, steer];
    const wins = range(games).filter((seed) => {
      const duel = modelledDuel(autopilot, steerBall, 'average', seed);
      return playOut(create({ mode, seed, difficulty, players: 2 }), duel).winners.join() === '0';
    });
    expect(Math.abs(wins.length / games - share)).toBeLessThan(margin);
  },
);

it('has nothing to ask once the cubes are gone', () => {
  expect(autopilot({ ...create({ players: 2 }), cubes: [] })).toEqual({ players: [{}, {}] });
});
