/** A result is entered, reported and celebrated only if it is true. */
import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { verdictOf } from '../../src/components/screens/verdict.js';
import { trySeed } from '../../src/features/replays/trySeed.js';
import { progressCalls } from '../../src/store/session/callbacks.js';
import { bestScore } from '../../src/store/session/records.js';
import { recorded } from '../rules/replay/support.ts';
import { fakeStorage } from './storage.ts';
import { mountShell, opened, play, playUntil, stateOf, stored } from './support.ts';

const [arkapong, maze, ball] = await Promise.all(
  ['arkapong', 'maze-chase', 'roll-a-ball'].map(loadGame),
);

/** The names of the callbacks that a try at a replay's game calls, to its end. */
async function heardInTry(setup, props) {
  const shell = mountShell(maze, {
    ...props,
    replay: recorded('maze-chase', setup, 10).encode(),
  });
  const heard = new Set();
  shell.host.follow({ onEvent: () => heard.add('onEvent') });
  await opened(shell);
  shell.store.subscribe((now, before) =>
    progressCalls(now, before).forEach(([name]) => heard.add(name)),
  );
  trySeed(shell);
  for (const begin of [() => {}, shell.restart]) {
    begin();
    play(shell, 100_000);
    expect(stored(shell).summary.score).toBeGreaterThan(0);
  }
  return [...heard].sort();
}

test.each([
  [{ maze: '##########\n#H-___.P.#\n##########' }],
  [{ difficulty: 'easy' }],
  [{ level: 4 }],
])('a try at a replay with %j tells the site no score', async (setup) => {
  expect(await heardInTry({ seed: 3, ...setup })).toEqual(['onStatusChange']);
});

test('a try at a replay of the site’s own game is reported as any other', async () => {
  expect(await heardInTry({ seed: 3, level: 4 }, { level: 4 })).toEqual([
    'onEvent',
    'onGameOver',
    'onScoreChange',
    'onStatusChange',
  ]);
});

test('a match of versus that is quit enters no result', async () => {
  const { profile, visit } = fakeStorage();
  const shell = visit(arkapong, { mode: 'versus', difficulty: 'easy' });
  await opened(shell);
  shell.start();
  playUntil(shell, ({ scores }) => scores[0] > 0);
  expect(stored(shell)).toMatchObject({ status: 'playing', summary: { score: 1 } });
  shell.quit();
  expect(profile.store.getState().rows).toEqual([]);
});

test('a bot that plays alone sets no best, and its win is not celebrated', () => {
  const shell = fakeStorage().visit(ball);
  shell.prepare({ seats: ['bot'] });
  shell.start();
  play(shell, 100_000);
  expect(stored(shell).result.detail).toMatchObject({ won: true });
  expect(bestScore(ball, stored(shell), stateOf(shell))).toBe(0);
  expect(verdictOf(ball, stored(shell), String).isWin).toBe(false);
});

test.each([
  ['too slow for a medal', ball.modes.loaders.tour, { won: true, medal: null }],
  ['beaten by the computer', arkapong.modes.loaders.versus, { winners: [1] }],
])('a player who is %s has lost', async (_, load, summary) => {
  expect(verdictOf(await load(), { summary, run: { seats: [] } }, String).isLoss).toBe(true);
});

test.each([
  [
    arkapong,
    { locked: ['options'], defaultOptions: { muncher: true } },
    ['ball', 'paddle', 'muncher'],
  ],
  [ball, { locked: ['players'] }, ['ball', 'cube', 'wall']],
  [maze, { maze: '#######\n#G..P.#\n#######' }, ['firefly', 'dot', 'hunter', 'bonus']],
])('Help shows only what the setup has (%#)', async (game, props, names) => {
  const shell = mountShell(game, props);
  const { legend, isInLegend } = await game.view.loadHelp();
  expect(
    Object.keys(legend).filter((name) => isInLegend(name, stateOf(shell), stored(shell))),
  ).toEqual(names);
});

test.each([
  [[], false],
  [['options'], true],
])('with hide %j, a replay’s options make its game foreign: %s', async (hide, isForeign) => {
  const replay = recorded('arkapong', { options: { pointsBlocks: true } }, 10).encode();
  const shell = mountShell(arkapong, { hide, replay });
  await opened(shell);
  trySeed(shell);
  expect(stored(shell).run).toMatchObject({ isPinned: true, isForeign });
});
