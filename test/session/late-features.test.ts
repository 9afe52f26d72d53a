/** The rest of a feature comes over the network, so it may be late, or fail. */
import { expect, test } from 'vitest';
import { arkapongGame } from '../../src/components/games/arkapong/definition.js';
import { withFeatures } from '../../src/components/root/withFeatures.js';
import { scores } from '../../src/features/scores/index.js';
import { fakeStorage } from './storage.ts';
import { play, stored } from './support.ts';

let count = 0;

/** A game with the scores, whose rest comes when the test says. Its name is new, since a page fetches each once. */
function slowGame() {
  const requests = [];
  const loadRest = () => new Promise((resolve, reject) => requests.push({ resolve, reject }));
  const settle = async (act) => {
    await act(requests.at(-1));
    await new Promise(setImmediate);
  };
  return {
    game: withFeatures(arkapongGame, [{ ...scores, name: `slow ${count++}`, loadRest }]),
    requests,
    arrive: () => settle(async ({ resolve }) => resolve(await scores.loadRest())),
    fail: () => settle(({ reject }) => reject(new Error('Offline'))),
  };
}

test('nothing is fetched for a newcomer until they play', () => {
  const { game, requests } = slowGame();
  const shell = fakeStorage().visit(game, { autoStart: true });
  shell.advance(60, 0);
  expect([stored(shell).status, requests.length]).toEqual(['playing', 0]);
  play(shell, 1, 'up');
  expect(requests).toHaveLength(1);
});

test('a score that was earned offline is entered once the code has come', async () => {
  const { game, fail, arrive } = slowGame();
  const shell = fakeStorage().visit(game);
  shell.start();
  play(shell, 100_000, 'up');
  await fail();
  expect(stored(shell)).toMatchObject({
    status: 'over',
    warning: { message: 'Offline' },
    records: { rows: [] },
  });
  stored(shell).featureLoad.retry();
  await arrive();
  expect(stored(shell)).toMatchObject({
    featureLoad: null,
    records: { rows: [{ score: stored(shell).summary.score }] },
  });
});

test.each(['arrive', 'fail'])(
  'for a returning player, no game starts by itself until the code does %s',
  async (way) => {
    const slow = slowGame();
    const { profile, visit } = fakeStorage();
    profile.keepScores(true);
    const shell = visit(slow.game, { autoStart: true });
    expect([stored(shell).status, slow.requests.length]).toEqual(['ready', 1]);
    await slow[way]();
    expect(stored(shell).status).toBe('playing');
  },
);
