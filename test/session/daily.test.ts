import { afterEach, expect, test, vi } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { trySeed } from '../../src/features/replays/trySeed.js';
import { tableRows } from '../../src/store/session/records.js';
import { fakeStorage } from './storage.ts';
import { mountShell, opened, play, stateOf, stored } from './support.ts';

const maze = await loadGame('maze-chase');
afterEach(() => vi.useRealTimers());

test('every try has the UTC day’s seed, on normal, and none of the site’s setup', () => {
  vi.setSystemTime('2031-04-09T23:59:00Z');
  const shell = mountShell(maze, { mode: 'daily', difficulty: 'hard', level: 5 });
  for (const seed of [20310409, 20310409, 20310410]) {
    shell.restart();
    expect(stateOf(shell)).toEqual(maze.rules.create({ seed }));
    vi.setSystemTime(Date.now() + 40_000);
  }
});

test('each day has its table, and a game belongs to the day on which it began', () => {
  const shell = fakeStorage().visit(maze, { mode: 'daily' });
  for (const day of ['05', '07', '08', '08']) {
    vi.setSystemTime(`2031-04-${day}T23:59:00Z`);
    shell.restart();
    vi.setSystemTime(Date.now() + 120_000);
    play(shell, 100_000);
  }
  expect(stored(shell).result.detail).toMatchObject({ mode: 'daily', seed: 20310408 });
  expect(tableRows(maze, stored(shell)).map(({ table }) => table)).toEqual(
    Array(2).fill('maze-chase:daily/normal/2031-04-08'),
  );
});

test.each([
  [{}, 'classic', ['classic']],
  [{ mode: ' Daily' }, 'daily', ['daily']],
  [{ modes: 'ALL' }, 'classic', ['classic', 'practice', 'rush', 'hunt', 'daily']],
  [{ modes: 'daily, Classic' }, 'classic', ['classic', 'daily']],
  [{ modes: ['daily'] }, 'daily', ['daily']],
  [{ mode: 'classic', modes: ['daily'] }, 'classic', ['classic', 'daily']],
])('%j starts in %s, and offers %j', (props, mode, modes) => {
  expect(checkGameProps(maze, props)).toMatchObject({ mode, modes });
});

test.each([
  [
    { mode: 'weekly' },
    'mode must be one of classic, practice, rush, hunt, daily, but is "weekly".',
  ],
  [{ modes: ['x'] }, 'A name in modes must be one of classic, practice, rush, hunt, daily'],
  [{ modes: 3 }, 'modes must be a list of any of classic, practice, rush, hunt, daily'],
  [{ replay: 3 }, 'replay must be text'],
  [{ shareUrl: 'javascript:alert(1)' }, 'shareUrl must be the address of a web page'],
])('%j is refused', (props, message) => {
  expect(() => checkGameProps(maze, props)).toThrow(message);
});

test('a player’s mode holds until the site’s changes, and choosing one keeps the other’s save', () => {
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  const shell = visit(maze, { modes: 'all' });
  shell.start();
  play(shell, 150);
  shell.chooseMode('daily');
  shell.configure({ ...stored(shell).config, theme: 'light' });
  expect(stored(shell)).toMatchObject({ phase: 'idle', run: { mode: 'daily' }, save: null });
  shell.configure({ ...stored(shell).config, modes: ['classic'] });
  expect(stored(shell)).toMatchObject({ run: { mode: 'classic' }, save: { ticks: 150 } });
});

test('a try at a replay of today’s game is the daily game', async () => {
  vi.setSystemTime('2031-04-09T12:00:00Z');
  const first = mountShell(maze, { mode: 'daily' });
  first.start();
  play(first, 100_000);
  const shell = mountShell(maze, { modes: 'all', replay: stored(first).result.detail.replay });
  await opened(shell);
  trySeed(shell);
  expect(stored(shell)).toMatchObject({ status: 'playing', run: { mode: 'daily' } });
});

test('a cleared level is kept as reached, and practice plays classic from it in a table apart', async () => {
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  const shell = visit(maze, { modes: 'all', maze: '##########\n#H-____P.#\n##########' });
  shell.start();
  while (stateOf(shell).level === 1) play(shell, 10, 'right');
  expect(profile.store.getState().awards).toEqual([
    expect.stringMatching(/^maze-chase:cleared\/\w+\/1$/),
  ]);

  shell.restartWith({ setup: { level: 2 } }, 'practice');
  await opened(shell);
  expect(stateOf(shell)).toMatchObject({ mode: 'classic', level: 2, hasOwnMaze: true });
  play(shell, 120, 'right');
  play(shell, 100_000, 'left');
  expect(stored(shell).result.detail.mode).toBe('practice');
  expect(tableRows(maze, stored(shell))).toMatchObject([
    { table: /^maze-chase:practice\/normal/, notes: ['2'] },
  ]);
});
