import { describe, expect, test } from 'vitest';
import { autopilot, create, eventsOf, history, holding, play, range, scoresOf } from '../stage.js';
import { inYard, YARDS } from './stage.js';

const partyOf = (setup) => create({ mode: 'party', seed: 3, players: 3, ...setup });

describe('a whole party', () => {
  const worlds = history(partyOf(), 3 * 2700 + 2 * 360, autopilot);
  const inStage = (round, stage) =>
    worlds.filter((world) => world.round === round && world.stage === stage);

  test('is three rounds of 45 seconds, in different yards', () => {
    expect(worlds.findIndex(({ over }) => over)).toBe(worlds.length - 1);
    expect([1, 2, 3].map((round) => inStage(round, 'play').at(-1).yardTicks)).toEqual([
      2699, 2699, 2700,
    ]);
    expect(new Set(worlds.map(({ level }) => level)).size).toBe(3);
  });

  test('stands still for the standings, and carries the scores over', () => {
    const standings = inStage(1, 'standings');
    expect(standings).toHaveLength(240);
    expect(standings.at(-1).players).toEqual(standings[0].players);
    expect(scoresOf(inStage(2, 'ready')[0])).toEqual(scoresOf(standings[0]));
  });

  test('is won by the most points, which are cubes less penalties', () => {
    const end = worlds.at(-1);
    const scores = range(3).map((seat) => {
      const own = (type, role = 'player') =>
        eventsOf(worlds, type).filter((event) => event[role] === seat);
      const gained = own('cube').reduce((sum, { value }) => sum + value, 0);
      return gained - own('wallHit').length - own('collisionWon', 'loser').length;
    });
    expect(scoresOf(end)).toEqual(scores);
    expect(end.winners).toEqual(range(3).filter((seat) => scores[seat] === Math.max(...scores)));
    expect(end.won).toBe(end.winners.includes(0));
    expect(new Set(eventsOf(worlds, 'cube').map(({ value }) => value))).toEqual(new Set([1, 3]));
  });

  test('brings back every plain cube that is taken', () => {
    const counts = worlds.map(
      ({ cubes, returns }) => cubes.filter(({ value }) => value === 1).length + returns.length,
    );
    expect(new Set(counts)).toEqual(new Set([6]));
  });
});

test('a golden cube shows every 12 seconds, and goes after 8', () => {
  const shown = history(partyOf({ level: 1 }), 1500).filter(({ cubes }) =>
    cubes.some(({ value }) => value === 3),
  );
  expect([shown[0].tick, shown[479].tick, shown[480].tick]).toEqual([720, 1199, 1440]);
});

test('a wall costs one point, however long a ball slides along it', () => {
  const first = { ...inYard('courtyard', [[1, 11]], 'party'), cubes: [] };
  expect(scoresOf(play(first, 110, holding({ x: 1, z: 0.6 })))).toEqual([-1]);
});

test('a ball that comes down on another costs it a point', () => {
  const places = [
    [3, 9, { y: 3 }],
    [3, 9],
  ];
  const first = { ...inYard('courtyard', places, 'party'), cubes: [] };
  expect(scoresOf(play(first, 30))).toEqual([0, -1]);
});

test('the seed picks the yards, after the one that is asked for', () => {
  const firsts = range(40).map((seed) => partyOf({ seed }).level);
  expect(new Set(firsts).size).toBeGreaterThan(9);
  expect(partyOf({ level: 5 }).levels[0]).toBe(5);
});

test.each(YARDS)('in $name an easy bot never goes 15 seconds without a cube', ({ level }) => {
  const worlds = history(partyOf({ level, players: 1, difficulty: 'easy' }), 2700, autopilot);
  const ticks = worlds.filter((world) => eventsOf(world, 'cube').length).map(({ tick }) => tick);
  const waits = [...ticks, 2700].map((tick, index) => tick - (ticks[index - 1] ?? 0));
  expect(Math.max(...waits)).toBeLessThan(900);
});
