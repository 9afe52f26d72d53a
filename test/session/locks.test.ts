import { describe, expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { createGameHandle } from '../../src/components/root/gameHandle.js';
import { gameKey, primaryAction } from '../../src/components/root/hotkeys.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { keysInForce } from '../../src/components/ui/keys.js';
import { mayTrySeed, trySeed } from '../../src/features/replays/trySeed.js';
import { watch } from '../../src/features/replays/watch.js';
import { saveAndQuit } from '../../src/features/saves/actions.js';
import { createRecorder } from '../../src/replay.js';
import { fakeStorage } from './storage.ts';
import { mountShell, offeredSave, opened, play, stateOf, stored } from './support.ts';

const [arkapong, maze, roll] = await Promise.all(
  ['arkapong', 'maze-chase', 'roll-a-ball'].map(loadGame),
);
const optionsOn = (shell) =>
  Object.keys(stateOf(shell).options).filter((name) => stateOf(shell).options[name]);
const setProps = (shell, game, props) =>
  shell.configure(checkGameProps(game, { seed: 7, storageKey: null, autoStart: false, ...props }));

function pressDigit(shell, digit) {
  shell.root.current = {};
  const target = { matches: () => false, closest: () => null };
  shell.root.current.querySelector = () => null;
  gameKey(shell, { code: `Digit${digit}`, isMovement: false, target })?.();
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
      const { visit, preferences } = fakeStorage();
      if (when === 'before') preferences.set(CHOICES);
      const shell = visit(arkapong, {
        difficulty: 'hard',
        locked: ['difficulty', 'theme', 'keys'],
      });
      preferences.set(CHOICES);
      shell.start();
      const { settings, run } = stored(shell);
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
  const seedsOfThree = (shell) =>
    [1, 2, 3].map(() => (shell.restart(), stored(shell).run.setup.seed));

  test('repeats on every try, and from the title screen', () => {
    const shell = mountShell(maze, { locked: ['seed'] });
    expect(seedsOfThree(shell)).toEqual([7, 7, 7]);
    shell.quit();
    expect(stored(shell).run.setup.seed).toBe(7);
  });

  test('comes back when the lock arrives late', () => {
    const shell = mountShell(maze);
    expect(new Set(seedsOfThree(shell)).size).toBe(3);
    setProps(shell, maze, { locked: ['seed'] });
    expect(seedsOfThree(shell)).toEqual([7, 7, 7]);
  });

  test('is one random seed if the site names none', () => {
    expect(
      new Set(seedsOfThree(mountShell(maze, { seed: undefined, locked: ['seed'] }))).size,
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
    const shell = mountShell(arkapong, props);
    shell.start();
    for (const digit of [1, 8, 0]) pressDigit(shell, digit);
    expect(optionsOn(shell)).toEqual(['muncher']);
    createGameHandle(shell).setOptions({ aiPaddle: true });
    shell.restart();
    expect(optionsOn(shell)).toEqual(['aiPaddle', 'muncher']);
  });

  test('undo what the player had switched, in every mode', async () => {
    const free = { ...props, locked: [], modes: 'all' };
    const shell = mountShell(arkapong, free);
    arkapong.api.followProps(shell);
    shell.start();
    pressDigit(shell, 3);
    expect(optionsOn(shell)).toEqual(['pointsBlocks', 'muncher']);
    shell.chooseMode('versus');
    await opened(shell);
    shell.start();
    pressDigit(shell, 4);
    setProps(shell, arkapong, { ...free, ...props });
    expect(optionsOn(shell)).toEqual(['muncher']);
    shell.chooseMode('classic');
    expect(optionsOn(shell)).toEqual(['muncher']);
  });
});

test('a locked level is where every try starts, however far the last one got', async () => {
  const shell = mountShell(maze, { mode: 'practice', level: 2, locked: ['level'] });
  await opened(shell);
  shell.restartWith({ setup: { level: 5 } });
  expect(stateOf(shell).level).toBe(2);
});

test('locked players undo the player’s choice of how many play', () => {
  const shell = mountShell(roll, { defaultPlayers: 2 });
  shell.prepare({ setup: { players: 3 }, seats: ['bot'] });
  setProps(shell, roll, { defaultPlayers: 2, locked: ['players'] });
  shell.start();
  expect(stateOf(shell).players).toHaveLength(2);
  expect(stored(shell).run.seats).toEqual([]);
});

test('a game that was saved without a lock is left alone under it, and one saved under it goes on', () => {
  const { visit, profile, preferences } = fakeStorage();
  const locked = { locked: ['difficulty', 'options'] };
  const save = (props, ticks) => {
    const shell = visit(arkapong, props);
    shell.start();
    play(shell, ticks, 'up');
    saveAndQuit(shell);
  };
  const offered = (props) => offeredSave(visit(arkapong, props))?.ticks;
  profile.keepScores(true);
  preferences.set({ difficulty: 'easy' });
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
    const shell = mountShell(arkapong, props);
    watch(shell, recorder.encode());
    await opened(shell);
    trySeed(shell);
    expect(mayTrySeed(stored(shell))).toBe(false);
    expect(stored(shell)).toMatchObject({ status: 'ready', viewer: { ticks: 1 } });
  },
);

test('a replay’s level map starts no mode that the site does not allow', async () => {
  const recorder = createRecorder('arkapong', { mode: 'campaign' });
  recorder.step();
  const shell = mountShell(arkapong);
  watch(shell, recorder.encode());
  await opened(shell);
  shell.restartWith({ setup: { level: 1 } }, 'campaign');
  expect(stored(shell)).toMatchObject({ status: 'ready', viewer: { ticks: 1 } });
});

describe('hide', () => {
  test('takes away the keys of Restart and Quit and a pad’s way to restart, but not the ref’s', () => {
    const shell = mountShell(arkapong, { hide: ['restart', 'quit'] });
    expect(Object.keys(keysInForce(shell))).toEqual(['up', 'down', 'pause', 'mute']);
    shell.start();
    while (stored(shell).status !== 'over') shell.advance(600, 0);
    primaryAction(shell);
    expect(stored(shell).status).toBe('over');
    createGameHandle(shell).restart();
    expect(stored(shell).status).toBe('playing');
  });

  test('closes a sheet that is open', () => {
    const shell = mountShell(arkapong);
    shell.openSheet('settings');
    setProps(shell, arkapong, { hide: ['help'] });
    expect(stored(shell).sheet).toBe('settings');
    setProps(shell, arkapong, { hide: ['settings'] });
    expect(stored(shell).sheet).toBeNull();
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
