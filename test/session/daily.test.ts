import { afterEach, expect, test, vi } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { tableRows } from '../../src/store/session/scores.js';
import { fakeStorage } from './storage.ts';
import { mountSession, opened, play, stateOf } from './support.ts';

const maze = await loadGame('maze-chase');
const stored = (session) => session.store.getState();
afterEach(() => vi.useRealTimers());

test('every try has the UTC day’s seed, on normal, and none of the site’s setup', () => {
  vi.setSystemTime('2031-04-09T23:59:00Z');
  const session = mountSession(maze, { mode: 'daily', difficulty: 'hard', level: 5 });
  for (const seed of [20310409, 20310409, 20310410]) {
    session.restart();
    expect(stateOf(session)).toEqual(maze.rules.create({ seed }));
    vi.setSystemTime(Date.now() + 40_000);
  }
});

test('each day has its table, and a game belongs to the day on which it began', () => {
  const session = fakeStorage().visit(maze, { mode: 'daily' });
  for (const day of ['05', '07', '08', '08']) {
    vi.setSystemTime(`2031-04-${day}T23:59:00Z`);
    session.restart();
    vi.setSystemTime(Date.now() + 120_000);
    play(session, 100_000);
  }
  expect(stored(session).result.detail).toMatchObject({ mode: 'daily', seed: 20310408 });
  expect(tableRows(maze, stored(session)).map(({ table }) => table)).toEqual(
    Array(2).fill('maze-chase:daily/normal/2031-04-08'),
  );
});

test.each([
  [{}, 'classic', ['classic']],
  [{ mode: ' Daily' }, 'daily', ['daily']],
  [{ modes: 'ALL' }, 'classic', ['classic', 'practice', 'daily']],
  [{ modes: 'daily, Classic' }, 'classic', ['classic', 'daily']],
  [{ modes: ['daily'] }, 'daily', ['daily']],
  [{ mode: 'classic', modes: ['daily'] }, 'classic', ['classic', 'daily']],
])('%j starts in %s, and offers %j', (props, mode, modes) => {
  expect(checkGameProps(maze, props)).toMatchObject({ mode, modes });
});

test.each([
  [{ mode: 'weekly' }, 'mode must be one of classic, practice, daily, but is "weekly".'],
  [{ modes: ['x'] }, 'A name in modes must be one of classic, practice, daily'],
  [{ modes: 3 }, 'modes must be a list of any of classic, practice, daily'],
  [{ replay: 3 }, 'replay must be text'],
  [{ shareUrl: 'javascript:alert(1)' }, 'shareUrl must be the address of a web page'],
])('%j is refused', (props, message) => {
  expect(() => checkGameProps(maze, props)).toThrow(message);
});

test('a player’s mode holds until the site’s changes, and choosing one keeps the other’s save', () => {
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  const session = visit(maze, { modes: 'all' });
  session.start();
  play(session, 150);
  session.chooseMode('daily');
  session.configure({ ...stored(session).config, theme: 'light' });
  expect(stored(session)).toMatchObject({ phase: 'idle', run: { mode: 'daily' }, save: null });
  session.configure({ ...stored(session).config, modes: ['classic'] });
  expect(stored(session)).toMatchObject({ run: { mode: 'classic' }, save: { ticks: 150 } });
});

test('a try at a replay of today’s game is the daily game', async () => {
  vi.setSystemTime('2031-04-09T12:00:00Z');
  const first = mountSession(maze, { mode: 'daily' });
  first.start();
  play(first, 100_000);
  const session = mountSession(maze, { modes: 'all', replay: stored(first).result.detail.replay });
  await opened(session);
  session.trySeed();
  expect(stored(session)).toMatchObject({ status: 'playing', run: { mode: 'daily' } });
});

test('a cleared level is kept as reached, and practice plays classic from it in a table apart', async () => {
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  const session = visit(maze, { modes: 'all', maze: '##########\n#H-____P.#\n##########' });
  session.start();
  while (stateOf(session).level === 1) play(session, 10, 'right');
  expect(profile.store.getState().awards).toEqual([
    expect.stringMatching(/^maze-chase:cleared\/\w+\/1$/),
  ]);

  session.restartWith({ setup: { level: 2 } }, 'practice');
  await opened(session);
  expect(stateOf(session)).toMatchObject({ mode: 'classic', level: 2, hasOwnMaze: true });
  play(session, 120, 'right');
  play(session, 100_000, 'left');
  expect(stored(session).result.detail.mode).toBe('practice');
  expect(tableRows(maze, stored(session))).toMatchObject([
    { table: /^maze-chase:practice\/normal/, notes: ['2'] },
  ]);
});
