import { afterEach, expect, test, vi } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { streakOf } from '../../src/features/daily/streak.js';
import { fakeStorage } from './storage.ts';
import { opened, play } from './support.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

/** Plays the daily game at each of these times on the player's clock. Returns the streak after each. */
async function streaksIn(zone, times, { id = 'maze-chase', awards = [], ticks = 30 } = {}) {
  vi.stubEnv('TZ', zone);
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  profile.award(awards);
  const streaks = [];
  for (const time of times) {
    vi.setSystemTime(new Date(`2031-${time}`));
    const shell = visit(await loadGame(id), { mode: 'daily' });
    await opened(shell);
    shell.restart();
    play(shell, ticks);
    streaks.push(streakOf(id, profile.store.getState().awards));
  }
  return streaks;
}

test.each(['America/Los_Angeles', 'UTC', 'Asia/Tokyo', 'Pacific/Kiritimati'])(
  'in %s, each of one’s own days counts once at any hour, and a missed one ends the streak',
  async (zone) => {
    const times = ['04-06T15:00', '04-07T00:05', '04-07T23:55', '04-08T18:00', '04-10T00:05'];
    expect(await streaksIn(zone, times)).toEqual([1, 2, 2, 3, 1]);
  },
);

test('a change of summer time breaks no streak', async () => {
  const times = ['03-08T23:30', '03-09T23:30', '03-10T00:30'];
  expect(await streaksIn('America/Los_Angeles', times)).toEqual([1, 2, 3]);
});

test('a yard that is played until time is up counts', async () => {
  const times = ['04-06T12:00', '04-07T12:00'];
  expect(await streaksIn('UTC', times, { id: 'roll-a-ball', ticks: 8000 })).toEqual([1, 2]);
});

test('yesterday’s streak stands until today is over', async () => {
  const awards = ['maze-chase:played/2031-04-06', 'maze-chase:played/2031-04-07'];
  vi.stubEnv('TZ', 'America/Los_Angeles');
  vi.setSystemTime(new Date('2031-04-08T23:59'));
  expect(streakOf('maze-chase', awards)).toBe(2);
  vi.setSystemTime(new Date('2031-04-09T00:00'));
  expect(streakOf('maze-chase', awards)).toBe(0);
});

test.each([
  // The two days before, at the same hour, as UTC named them.
  ['UTC', '04-08T12:00', ['04-06', '04-07'], 3],
  ['Asia/Tokyo', '04-08T07:00', ['04-05', '04-06'], 3],
  ['America/Los_Angeles', '04-08T15:00', ['04-06', '04-07'], 3],
  ['UTC', '04-08T12:00', ['04-05', '04-06'], 1],
])('in %s at %s, stored UTC days %j make a streak of %i', async (zone, time, days, streak) => {
  const awards = days.map((day) => `maze-chase:daily/2031-${day}`);
  expect(await streaksIn(zone, [time], { awards })).toEqual([streak]);
});
