/** What any feature can do, and that none needs the others. */
import { expect, test } from 'vitest';
import { mazeChaseGame } from '../../src/components/games/maze-chase/definition.js';
import { PRESET } from '../../src/components/games/preset.js';
import { withFeatures } from '../../src/components/root/withFeatures.js';
import { fakeStorage } from './storage.ts';
import { mountShell, opened, play, stored } from './support.ts';

const mountWith = (setUpGame) =>
  mountShell(withFeatures(mazeChaseGame, [{ name: 'test', setUpGame }]));

test('a feature hears of a run in order, and of its end once', () => {
  const heard = [];
  const shell = mountWith(({ local }) => {
    for (const name of ['runStart', 'firstInput', 'pause', 'runEnding', 'runEnd'])
      local.events.on(name, () => heard.push(name));
    return {};
  });
  shell.start();
  play(shell, 10);
  shell.pause();
  shell.quit();
  expect(heard).toEqual(['runStart', 'firstInput', 'pause', 'runEnding', 'runEnd']);
});

test('a run waits for a feature, which may change its setup', async () => {
  const shell = mountWith(() => ({
    beforeRun: async (_, { setup }) => ({ setup: { ...setup, seed: 99 } }),
  }));
  shell.start();
  expect(stored(shell)).toMatchObject({ status: 'ready', loading: { subject: 'mode' } });
  await opened(shell);
  expect(stored(shell)).toMatchObject({ status: 'playing', run: { setup: { seed: 99 } } });
});

test.each([() => false, async () => false])('a feature may refuse a run', async (beforeRun) => {
  const shell = mountWith(() => ({ beforeRun }));
  shell.start();
  await opened(shell);
  expect(stored(shell)).toMatchObject({ status: 'ready', phase: 'idle', loading: null });
});

test.each(PRESET.map(({ name }) => name))('a game is played to its end with %s alone', (name) => {
  const game = withFeatures(
    mazeChaseGame,
    PRESET.filter((feature) => feature.name === name),
  );
  const shell = fakeStorage().visit(game);
  shell.start();
  play(shell, 100_000);
  expect(stored(shell)).toMatchObject({ status: 'over', error: null, warning: null });
});
