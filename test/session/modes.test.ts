import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { keysInForce } from '../../src/components/ui/keys.js';
import { saveAndQuit } from '../../src/features/saves/actions.js';
import { fakeStorage } from './storage.ts';
import { mountShell, opened, play, playUntil, stateOf, stored } from './support.ts';

const game = await loadGame('arkapong');
/** One level that is soon cleared, and one that is not. */
const LEVELS = `..............o\n---\n${'333333333333333\n'.repeat(13)}`;

async function mounted(props, mount = mountShell) {
  const shell = mount(game, props);
  await opened(shell);
  return shell;
}

test('a game that is started, or given the focus, while its mode loads begins in that mode', async () => {
  const started = mountShell(game, { mode: 'versus' });
  started.start();
  const focused = await mounted({ mode: 'survival', autoStart: true });
  await opened(started);
  expect([stored(started).status, stateOf(started).mode]).toEqual(['playing', 'versus']);
  expect([stored(focused).status, stateOf(focused).mode]).toEqual(['playing', 'survival']);
});

test('a mode that fails to load is reported, and can be tried again or given up', async () => {
  let isDown = true;
  const survival = () =>
    isDown ? Promise.reject(new Error('Offline')) : game.modes.loaders.survival();
  const shell = mountShell({ ...game, modes: { loaders: { survival } } }, { modes: 'all' });
  shell.start();
  shell.chooseMode('survival');
  await opened(shell);
  expect(stored(shell)).toMatchObject({ status: 'paused', warning: { message: 'Offline' } });
  const { retry } = stored(shell).loading.failure;
  shell.goBack();
  expect(stored(shell)).toMatchObject({
    status: 'paused',
    loading: null,
    run: { mode: 'classic' },
  });
  isDown = false;
  retry();
  await opened(shell);
  expect(stored(shell)).toMatchObject({ phase: 'idle', run: { mode: 'survival' } });
});

test.each([
  [{ levels: 'o\no!' }, /^levels, line 2, column 2/],
  [{ level: 31 }, /^level must be a whole number from 1 to 30/],
  [{ level: NaN }, /^level must be .* but is "NaN"/],
])('%o is a bad prop until it is mended', async (props, message) => {
  const shell = await mounted({ mode: 'campaign', ...props });
  expect(stored(shell)).toMatchObject({
    error: { message: expect.stringMatching(message) },
    canRetry: false,
  });
  shell.configure(
    checkGameProps(game, {
      mode: 'campaign',
      level: 2,
      seed: 7,
      storageKey: null,
      autoStart: false,
    }),
  );
  shell.start();
  expect([stored(shell).error, stateOf(shell).level]).toEqual([null, 2]);
});

test('stars are kept as they are earned, and Restart tries the level that was lost', async () => {
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  const shell = await mounted({ mode: 'campaign', levels: LEVELS }, visit);
  shell.start();
  playUntil(shell, ({ level }) => level === 2);
  const { awards } = profile.store.getState();
  expect(awards.map((award) => award.replace(/normal\/\w+/, '…'))).toEqual(
    ['clear', 'flawless', 'par'].map((star) => `arkapong:campaign/…/1/${star}`),
  );
  play(shell, 100_000, 'up');
  expect(profile.store.getState().rows).toMatchObject([{ notes: ['1–2'] }]);
  shell.restart();
  expect(stateOf(shell)).toMatchObject({ level: 2, score: 0 });
  shell.restartWith({ setup: { level: 1 } });
  expect(stateOf(shell).level).toBe(1);
});

test('going back to a level for its stars, however often, leaves the saved run', async () => {
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  const shell = await mounted({ mode: 'campaign', level: 3 }, visit);
  shell.start();
  play(shell, 50, 'up');
  saveAndQuit(shell);
  for (const begin of [() => shell.restartWith({ setup: { level: 1 } }), shell.restart]) {
    begin();
    play(shell, 20, 'up');
    shell.pause();
  }
  shell.quit();
  expect(stored(shell).save.ticks).toBe(50);
});

test('a site’s new level or levels win over the level that was reached', async () => {
  const props = { mode: 'campaign', seed: 7, storageKey: null, autoStart: false };
  const shell = await mounted({ ...props, level: 9 });
  shell.start();
  shell.configure(checkGameProps(game, { ...props, levels: 'o' }));
  shell.restart();
  expect([stored(shell).error, stateOf(shell).level, stateOf(shell).levelCount]).toEqual([
    null,
    1,
    1,
  ]);
});

test('the last brick is shown in slow motion, unless motion is reduced', async () => {
  const shell = await mounted({ mode: 'campaign', levels: LEVELS });
  shell.start();
  expect(shell.speed()).toBe(1);
  playUntil(shell, ({ clearTicks }) => clearTicks !== null);
  expect(shell.speed()).toBe(0.3);
  shell.setPage({ prefersReducedMotion: true });
  expect(shell.speed()).toBe(1);
});

test('a classic game’s options wait for it through another mode', async () => {
  const shell = await mounted({ modes: 'all' });
  shell.dispatch({ type: 'setOptions', options: { muncher: true } });
  for (const mode of ['survival', 'classic']) {
    shell.chooseMode(mode);
    await opened(shell);
    expect(stateOf(shell).options.muncher).toBe(mode === 'classic');
  }
});

test.each([
  ['classic', { up: ['ArrowUp', 'KeyW'] }],
  ['campaign', { up: ['ArrowUp', 'KeyW'], fire: ['Space'] }],
  ['versus', { up: ['ArrowUp'], up2: ['KeyW'] }],
])('%s has its own keys', async (mode, keys) => {
  const { up, up2, fire } = keysInForce(await mounted({ mode }));
  expect({ up, up2, fire }).toEqual(keys);
});

test('a game of versus between friends enters no table, and each has a pad', async () => {
  const shell = await mounted({ mode: 'versus' });
  shell.restartWith({ seats: ['keyboard', 'keyboard'] });
  shell.inputs.readPads = () => [1, -1].map((y, index) => ({ index, x: 0, y, pressed: [] }));
  shell.setPage({ padCount: 2 });
  shell.advance(100_000, 0);
  const { paddles, scores, winners } = stateOf(shell);
  expect([paddles.right.y, paddles.left.y]).toEqual([24.5, 2.5]);
  expect(stored(shell).result).toMatchObject({
    isRanked: false,
    detail: { mode: 'versus', scores, winners },
  });
});
