import { describe, expect, test } from 'vitest';
import { modelledBall } from '../../../../bench/players/modelledBall.js';
import { medalFor } from '../../../../src/game/roll-a-ball/tour/medals.js';
import { steerInYard } from '../../../../src/game/roll-a-ball/yards/autopilot.js';
import { verifyReplay } from '../../../../src/replay.js';
import GOLD_RUNS from '../../../fixtures/gold-runs.json';
import { create, eventsOf, history, holding, playOut, range } from '../stage.js';
import { inYard, YARDS } from './stage.js';

describe.each(YARDS)('$name', ({ level, name, yard }) => {
  test('the autopilot earns a medal', () => {
    const end = playOut(create({ mode: 'tour', level }));
    expect(end).toMatchObject({ won: true, cubes: [], players: [{ score: yard.cubes.length }] });
    expect(end.medal).not.toBeNull();
  });

  // These use only what keys can do: eight directions, each held for a tenth of a second or more.
  test('a recorded run earns gold', () => {
    const { state, timeMs } = verifyReplay(GOLD_RUNS[name], {
      game: 'roll-a-ball',
      setup: { mode: 'tour', level, seed: 1 },
    });
    expect(state.medal).toBe('gold');
    expect(timeMs).toBe(Math.round((state.tick * 1000) / 60));
  });

  test('the modelled novice mostly earns a medal, and never gold', () => {
    const medals = range(5).map(
      (seed) => playOut(create({ mode: 'tour', level }), novice(seed)).medal,
    );
    expect(medals.filter(Boolean).length).toBeGreaterThanOrEqual(3);
    expect(medals).not.toContain('gold');
  });
});

function novice(seed) {
  const play = modelledBall(steerInYard, 'novice', seed);
  return (world) => ({ players: [play(world)] });
}

test('a medal’s time is the slowest that earns it', () => {
  const plan = { medals: { gold: 10, silver: 20, bronze: 30 } };
  const medals = [600, 601, 1200, 1800, 1801].map((ticks) => medalFor(plan, ticks));
  expect(medals).toEqual(['gold', 'silver', 'silver', 'bronze', null]);
});

test('the cubes stand in the same places for every seed and difficulty', () => {
  expect(create({ mode: 'tour', seed: 1 }).cubes).toEqual(
    create({ mode: 'tour', seed: 2, difficulty: 'hard' }).cubes,
  );
});

test('walls cost nothing', () => {
  const worlds = history(inYard('courtyard', [[2, 9]]), 90, holding({ x: -1 }));
  expect(eventsOf(worlds, 'knock').length).toBeGreaterThan(0);
  expect([eventsOf(worlds, 'wallHit'), worlds.at(-1).players[0].score]).toEqual([[], 0]);
});

test('a player who lets the clock run out wins nothing', () => {
  expect(playOut(create({ mode: 'tour' }), holding())).toMatchObject({ won: false, medal: null });
});

test.each([
  [{ level: 0 }, /level.*1 to 12.*0/],
  [{ level: 13 }, /level.*1 to 12.*13/],
  [{ players: 2 }, /players must be 1 in the tour/],
])('the setup %j is refused by name', (setup, message) => {
  expect(() => create({ mode: 'tour', ...setup })).toThrow(message);
});
