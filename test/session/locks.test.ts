import { describe, expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { createGameHandle } from '../../src/components/root/gameHandle.js';
import { gameKey, keysInForce, takeLead } from '../../src/components/root/hotkeys.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { createRecorder } from '../../src/replay.js';
import { mayTrySeed } from '../../src/store/session/replays.js';
import { offeredSave } from '../../src/store/session/state.js';
import { fakeStorage } from './storage.ts';
import { mountSession, opened, play, stateOf } from './support.ts';

const [arkapong, maze, roll] = await Promise.all(
  ['arkapong', 'maze-chase', 'roll-a-ball'].map(loadGame),
);
const stored = (session) => session.store.getState();
const optionsOn = (session) =>
  Object.keys(stateOf(session).options).filter((name) => stateOf(session).options[name]);
const setProps = (session, game, props) =>
  session.configure(
    checkGameProps(game, { seed: 7, storageKey: null, autoStart: false, ...props }),
  );

function pressDigit(session, digit) {
  session.root.current = {};
  const target = { matches: () => false, closest: () => null };
  session.root.current.querySelector = () => null;
  gameKey(session, { code: `Digit${digit}`, isMovement: false, target })?.();
}

describe('stored choices', () => {
  const CHOICES = {
    difficulty: 'easy',
    theme: 'light',
    accent: '#ff0000',
    muted: true,
    keys: { arkapong: { up: ['KeyI'] } },
  };

  test.each(['before', 'after'])(
    'made %s the game mounts lose to a lock, and stay stored',
    (when) => {
      const { visit, profile } = fakeStorage();
      if (when === 'before') profile.setPreferences(CHOICES);
      const session = visit(arkapong, {
        difficulty: 'hard',
        locked: ['difficulty', 'theme', 'keys'],
      });
      profile.setPreferences(CHOICES);
      session.start();
      const { settings, run } = stored(session);
      expect(settings).toMatchObject({
        theme: 'dark',
        muted: true,
        keys: { up: ['ArrowUp', 'KeyW'] },
      });
      expect(settings.accent).toBeUndefined();
      expect(run.setup.difficulty).toBe('hard');
      expect(stored(visit(arkapong)).settings).toMatchObject({
        difficulty: 'easy',
        accent: '#ff0000',
      });
    },
  );
});

describe('a locked seed', () => {
  const seedsOfThree = (session) =>
    [1, 2, 3].map(() => (session.restart(), stored(session).run.setup.seed));

  test('repeats on every try, and from the title screen', () => {
    const session = mountSession(maze, { locked: ['seed'] });
    expect(seedsOfThree(session)).toEqual([7, 7, 7]);
    session.quit();
    expect(stored(session).run.setup.seed).toBe(7);
  });

  test('comes back when the lock arrives late', () => {
    const session = mountSession(maze);
    expect(new Set(seedsOfThree(session)).size).toBe(3);
    setProps(session, maze, { locked: ['seed'] });
    expect(seedsOfThree(session)).toEqual([7, 7, 7]);
  });

  test('is one random seed if the site names none', () => {
    expect(
      new Set(seedsOfThree(mountSession(maze, { seed: undefined, locked: ['seed'] }))).size,
    ).toBe(1);
  });
});

test.each([
  [{ locked: ['seed'] }, false],
  [{ locked: ['level'] }, false],
  [{ locked: ['difficulty'], difficulty: 'hard' }, false],
  [{ locked: ['difficulty', 'theme'] }, true],
  [{ locked: ['seed'], mode: 'daily' }, true],
])('with %j, the daily game is on offer: %s', (props, isOffered) => {
  expect(checkGameProps(roll, { modes: 'all', ...props }).modes.includes('daily')).toBe(isOffered);
});

describe('locked options', () => {
  const props = { defaultOptions: { muncher: true }, locked: ['options'] };

  test('have no keys, but obey the ref in this game and the next', () => {
    const session = mountSession(arkapong, props);
    session.start();
    for (const digit of [1, 8, 0]) pressDigit(session, digit);
    expect(optionsOn(session)).toEqual(['muncher']);
    createGameHandle(session).setOptions({ aiPaddle: true });
    session.restart();
    expect(optionsOn(session)).toEqual(['aiPaddle', 'muncher']);
  });

  test('undo what the player had switched, in every mode', async () => {
    const free = { ...props, locked: [], modes: 'all' };
    const session = mountSession(arkapong, free);
    arkapong.api.followProps(session);
    session.start();
    pressDigit(session, 3);
    expect(optionsOn(session)).toEqual(['pointsBlocks', 'muncher']);
    session.chooseMode('versus');
    await opened(session);
    session.start();
    pressDigit(session, 4);
    setProps(session, arkapong, { ...free, ...props });
    expect(optionsOn(session)).toEqual(['muncher']);
    session.chooseMode('classic');
    expect(optionsOn(session)).toEqual(['muncher']);
  });
});

test('a locked level is where every try starts, however far the last one got', async () => {
  const session = mountSession(maze, { mode: 'practice', level: 2, locked: ['level'] });
  await opened(session);
  session.restartWith({ setup: { level: 5 } });
  expect(stateOf(session).level).toBe(2);
});

test('locked players undo the player’s choice of how many play', () => {
  const session = mountSession(roll, { defaultPlayers: 2 });
  session.prepare({ setup: { players: 3 }, seats: ['bot'] });
  setProps(session, roll, { defaultPlayers: 2, locked: ['players'] });
  session.start();
  expect(stateOf(session).players).toHaveLength(2);
  expect(stored(session).run.seats).toEqual([]);
});

test('a game that was saved without a lock is left alone under it, and one saved under it goes on', () => {
  const { visit, profile } = fakeStorage();
  const locked = { locked: ['difficulty', 'options'] };
  const save = (props, ticks) => {
    const session = visit(arkapong, props);
    session.start();
    play(session, ticks, 'up');
    session.saveAndQuit();
  };
  const offered = (props) => offeredSave(stored(visit(arkapong, props)))?.ticks;
  profile.keepScores(true);
  profile.setPreferences({ difficulty: 'easy' });
  save({}, 20);
  expect(offered(locked)).toBeUndefined();
  save(locked, 30);
  expect([offered({}), offered(locked)]).toEqual([20, 30]);
  expect(offered({ ...locked, defaultOptions: { muncher: true } })).toBeUndefined();
});

test.each([{ locked: ['difficulty'] }, { locked: ['seed'] }, { options: {} }])(
  'with %j, a replay can be watched and its game cannot be tried',
  async (props) => {
    const recorder = createRecorder('arkapong', { seed: 1, difficulty: 'easy' });
    recorder.step();
    const session = mountSession(arkapong, props);
    session.watch(recorder.encode());
    await opened(session);
    session.trySeed();
    expect(mayTrySeed(stored(session))).toBe(false);
    expect(stored(session)).toMatchObject({ status: 'ready', viewer: { ticks: 1 } });
  },
);

test('a replay’s level map starts no mode that the site does not allow', async () => {
  const recorder = createRecorder('arkapong', { mode: 'campaign' });
  recorder.step();
  const session = mountSession(arkapong);
  session.watch(recorder.encode());
  await opened(session);
  session.restartWith({ setup: { level: 1 } }, 'campaign');
  expect(stored(session)).toMatchObject({ status: 'ready', viewer: { ticks: 1 } });
});

describe('hide', () => {
  test('takes away the keys of Restart and Quit and a pad’s way to restart, but not the ref’s', () => {
    const session = mountSession(arkapong, { hide: ['restart', 'quit'] });
    expect(Object.keys(keysInForce(session))).toEqual(['up', 'down', 'pause', 'mute']);
    session.start();
    while (stored(session).status !== 'over') session.advance(600, 0);
    takeLead(session);
    expect(stored(session).status).toBe('over');
    createGameHandle(session).restart();
    expect(stored(session).status).toBe('playing');
  });

  test('closes a sheet that is open', () => {
    const session = mountSession(arkapong);
    session.openSheet('settings');
    setProps(session, arkapong, { hide: ['help'] });
    expect(stored(session).sheet).toBe('settings');
    setProps(session, arkapong, { hide: ['settings'] });
    expect(stored(session).sheet).toBeNull();
  });
});

test('names are read in any case, from a list or from words', () => {
  const { locked, hide } = checkGameProps(maze, { locked: ' Seed,THEME ', hide: ['Help'] });
  expect({ locked, hide }).toEqual({ locked: ['seed', 'theme'], hide: ['help'] });
});

test.each([
  [{ locked: ['speed'] }, /name in locked must be one of difficulty, theme, .*"speed"/],
  [{ locked: true }, /locked must be a list of any of difficulty/],
  [{ hide: ['pause'] }, /name in hide must be one of help, .*"pause"/],
  [
    { sprites: { paddle: 'a.png' } },
    /name in sprites must be one of ball, block, player, chaser, cube/,
  ],
  [{ sprites: { ball: 'javascript:alert(1)' } }, /sprites.ball must be the address of an image/],
  [{ sprites: { ball: 'data:text/html,a' } }, /sprites.ball must be the address of an image/],
  [{ sprites: { ball: { src: 'a.png' } } }, /sprites.ball must be the address .* an object/],
  [{ sprites: { ball: 'a'.repeat(500_001) } }, /at most 500,000 characters/],
  [{ scores: {} }, /scores must be a list of \{ name, score \} rows/],
  [{ scores: [null] }, /scores\[0\] must be an object/],
  [{ scores: [{ name: 'A', score: '5' }] }, /scores\[0\].score must be a finite number/],
  [{ scores: [{ name: 5, score: 5 }] }, /scores\[0\].name must be text/],
  [{ scores: Array(101).fill({ name: '', score: 1 }) }, /must be at most 100, but is 101/],
  [{ slots: { footer: 'a' } }, /name in slots must be one of title, gameOver/],
  [{ slots: { title: () => null } }, /slots.title must be text or an element/],
  [{ controller: 'bot' }, /controller must be a function/],
  [{ options: { lasers: true } }, /name in options must be one of aiPaddle/],
])('bad prop %# is refused with what is allowed', (props, message) => {
  expect(() => checkGameProps(arkapong, props)).toThrow(message);
});
