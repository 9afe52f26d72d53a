import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { keysInForce } from '../../src/components/root/hotkeys.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { fakeStorage } from './storage.ts';
import { mountSession, opened, play, playUntil, stateOf } from './support.ts';

const game = await loadGame('arkapong');
const stored = (session) => session.store.getState();
/** One level that is soon cleared, and one that is not. */
const LEVELS = `..............o\n---\n${'333333333333333\n'.repeat(13)}`;

async function mounted(props, mount = mountSession) {
  const session = mount(game, props);
  await opened(session);
  return session;
}

test('a game that is started, or given the focus, while its mode loads begins in that mode', async () => {
  const started = mountSession(game, { mode: 'versus' });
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
  const session = mountSession({ ...game, modes: { loaders: { survival } } }, { modes: 'all' });
  session.start();
  session.chooseMode('survival');
  await opened(session);
  expect(stored(session)).toMatchObject({ status: 'paused', warning: { message: 'Offline' } });
  const { retry } = stored(session).opening.failure;
  session.goBack();
  expect(stored(session)).toMatchObject({
    status: 'paused',
    opening: null,
    run: { mode: 'classic' },
  });
  isDown = false;
  retry();
  await opened(session);
  expect(stored(session)).toMatchObject({ phase: 'idle', run: { mode: 'survival' } });
});

test.each([
  [{ levels: 'o\no!' }, /^levels, line 2, column 2/],
  [{ level: 31 }, /^level must be a whole number from 1 to 30/],
  [{ level: NaN }, /^level must be .* but is "NaN"/],
])('%o is a bad prop until it is mended', async (props, message) => {
  const session = await mounted({ mode: 'campaign', ...props });
  expect(stored(session)).toMatchObject({
    error: { message: expect.stringMatching(message) },
    canRetry: false,
  });
  session.configure(
    checkGameProps(game, {
      mode: 'campaign',
      level: 2,
      seed: 7,
      storageKey: null,
      autoStart: false,
    }),
  );
  session.start();
  expect([stored(session).error, stateOf(session).level]).toEqual([null, 2]);
});

test('stars are kept as they are earned, and Restart tries the level that was lost', async () => {
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  const session = await mounted({ mode: 'campaign', levels: LEVELS }, visit);
  session.start();
  playUntil(session, ({ level }) => level === 2);
  const { awards } = profile.store.getState();
  expect(awards.map((award) => award.replace(/normal\/\w+/, '…'))).toEqual(
    ['clear', 'flawless', 'par'].map((star) => `arkapong:campaign/…/1/${star}`),
  );
  play(session, 100_000, 'up');
  expect(profile.store.getState().rows).toMatchObject([{ notes: ['1–2'] }]);
  session.restart();
  expect(stateOf(session)).toMatchObject({ level: 2, score: 0 });
  session.restartWith({ setup: { level: 1 } });
  expect(stateOf(session).level).toBe(1);
});

test('going back to a level for its stars, however often, leaves the saved run', async () => {
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  const session = await mounted({ mode: 'campaign', level: 3 }, visit);
  session.start();
  play(session, 50, 'up');
  session.saveAndQuit();
  for (const begin of [() => session.restartWith({ setup: { level: 1 } }), session.restart]) {
    begin();
    play(session, 20, 'up');
    session.pause();
  }
  session.quit();
  expect(stored(session).save.ticks).toBe(50);
});

test('a site’s new level or levels win over the level that was reached', async () => {
  const props = { mode: 'campaign', seed: 7, storageKey: null, autoStart: false };
  const session = await mounted({ ...props, level: 9 });
  session.start();
  session.configure(checkGameProps(game, { ...props, levels: 'o' }));
  session.restart();
  expect([stored(session).error, stateOf(session).level, stateOf(session).levelCount]).toEqual([
    null,
    1,
    1,
  ]);
});

test('the last brick is shown in slow motion, unless motion is reduced', async () => {
  const session = await mounted({ mode: 'campaign', levels: LEVELS });
  session.start();
  expect(session.speed()).toBe(1);
  playUntil(session, ({ clearTicks }) => clearTicks !== null);
  expect(session.speed()).toBe(0.3);
  session.setPage({ prefersReducedMotion: true });
  expect(session.speed()).toBe(1);
});

test('a classic game’s options wait for it through another mode', async () => {
  const session = await mounted({ modes: 'all' });
  session.dispatch({ type: 'setOptions', options: { muncher: true } });
  for (const mode of ['survival', 'classic']) {
    session.chooseMode(mode);
    await opened(session);
    expect(stateOf(session).options.muncher).toBe(mode === 'classic');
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
  const session = await mounted({ mode: 'versus' });
  session.restartWith({ seats: ['keyboard', 'keyboard'] });
  session.inputs.readPads = () => [1, -1].map((y, index) => ({ index, x: 0, y, pressed: [] }));
  session.setPage({ padCount: 2 });
  session.advance(100_000, 0);
  const { paddles, scores, winners } = stateOf(session);
  expect([paddles.right.y, paddles.left.y]).toEqual([24.5, 2.5]);
  expect(stored(session).result).toMatchObject({
    isRanked: false,
    detail: { mode: 'versus', scores, winners },
  });
});
