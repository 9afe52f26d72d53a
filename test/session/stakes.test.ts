/** When the player is asked, and what each answer does. */
import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { gameHotkey } from '../../src/components/root/hotkeys.js';
import { saveAndQuit } from '../../src/features/saves/actions.js';
import { confirmErase, confirmForget } from '../../src/features/scores/erasing.js';
import { SCORE_SHEET_MESSAGES } from '../../src/features/scores/sheetMessages.js';
import { describeRun } from '../../src/store/session/stakes.js';
import { offeredLevel } from '../../src/store/session/state.js';
import { GAMES } from '../games.ts';
import { fakeBrowser } from './browser.ts';
import { answer, opened, play, playUntil, stateOf } from './support.ts';

const [arkapong, maze, ball] = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
const LEVELS = `..............o\n---\n${'333333333333333\n'.repeat(13)}`;
const CAMPAIGN = { mode: 'campaign', levels: LEVELS };
const LONG = 610;

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function playFor({ shell }, ticks) {
  const end = stateOf(shell).tick + ticks;
  if (shell.id === 'arkapong') playUntil(shell, ({ tick }) => tick >= end);
  else play(shell, ticks);
}

/** A first visit, with a game that has been played for a while. */
async function playing(game, props, { ticks = LONG, consents = true } = {}) {
  const browser = fakeBrowser();
  const tab = await browser.openTab(game, { seed: 7, ...props });
  if (consents) tab.profile.keepScores(true);
  tab.shell.start();
  playFor(tab, ticks);
  return {
    ...browser,
    ...tab,
    visit: (more) => browser.openTab(game, { seed: 7, ...props, ...more }),
  };
}

async function continued(tab) {
  tab.shell.player.takeOffer();
  await opened(tab.shell);
  return tab;
}

const MODES = GAMES.flatMap(({ id, modes }) => ['classic', ...modes].map((mode) => [id, mode]));
const isRace = ([id, mode]) => id === 'roll-a-ball' && ['tour', 'daily'].includes(mode);

describe.each(['restart', 'quit'])('the player’s %s', (action) => {
  test.each(MODES.filter((kind) => !isRace(kind)))(
    'asks in a long game of %s, %s',
    async (id, mode) => {
      const { shell, state } = await playing(await loadGame(id), { mode });
      const { id: runId } = state().run;
      shell.player[action]();
      expect(state()).toMatchObject({ status: 'paused', save: { id: runId } });
      expect(state().question.losses).toEqual([expect.stringMatching(/^This game: .*0:11/)]);
      answer(shell, `${action}Sure`);
      expect([state().run.id === runId, state().save]).toEqual([false, null]);
    },
  );

  test.each([
    ['a short game', maze, {}, 300],
    ['a race', ball, { mode: 'tour' }, LONG],
  ])('does not ask in %s', async (_, game, props, ticks) => {
    const { shell, state } = await playing(game, props, { ticks });
    shell.player[action]();
    expect([state().question, stateOf(shell).tick]).toEqual([null, 0]);
  });

  test('asks in any game that was continued', async () => {
    const { close, visit } = await playing(maze, {}, { ticks: 120 });
    close();
    const { shell, state } = await continued(await visit());
    shell.player[action]();
    expect(state().question).not.toBeNull();
  });

  test.each([
    ['classic', false],
    ['survival', true],
    ['versus', true],
  ])('key in Arkapong’s %s asks: %s', async (mode, asks) => {
    const { shell, state } = await playing(arkapong, { mode });
    gameHotkey(shell, action)();
    expect(!!state().question).toBe(asks);
  });

  test('is instant through the ref, which also closes an open question', async () => {
    const { shell, state } = await playing(maze);
    shell.player[action]();
    shell[action]();
    expect([state().question, stateOf(shell).tick]).toEqual([null, 0]);
  });
});

test.each([true, false])(
  'another mode asks only if the game cannot be saved (consent: %s)',
  async (consents) => {
    const { shell, state } = await playing(maze, { modes: 'all' }, { consents });
    shell.chooseMode('daily');
    if (!consents) answer(shell, 'leaveSure');
    expect(state()).toMatchObject({
      run: { mode: 'daily' },
      savedModes: consents ? ['classic'] : [],
    });
  },
);

describe('a saved game', () => {
  test('keeps the focus from starting another, and a new game asks and enters its score', async () => {
    const { close, visit, state: before } = await playing(arkapong);
    close();
    const { shell, state } = await visit({ autoStart: true });
    expect(state()).toMatchObject({ phase: 'idle', save: { ticks: LONG } });
    shell.player.newGame();
    expect(state().question.losses).toEqual([expect.stringMatching(/^Your saved game: Score/)]);
    answer(shell, 'newGameSure');
    await opened(shell);
    expect(state()).toMatchObject({ status: 'playing', save: null });
    expect(state().profile.rows).toMatchObject([{ score: before().summary.score }]);
  });

  test.each([
    ['close', false],
    ['saveAndQuit', true],
  ])('of a second with no points, left by %s, makes New game ask: %s', async (way, asks) => {
    const tab = await playing(arkapong, {}, { ticks: 20 });
    tab.shell.pause();
    if (way === 'close') tab.close();
    else saveAndQuit(tab.shell);
    const { shell, state } = await tab.visit();
    shell.player.newGame();
    await opened(shell);
    expect([!!state().question, state().status]).toEqual([asks, asks ? 'ready' : 'playing']);
  });

  test('stays when the ref or the level map starts another, which is saved too', async () => {
    const tab = await playing(ball, { mode: 'tour', level: 3 }, { ticks: 100 });
    saveAndQuit(tab.shell);
    // A short try at a yard leaves no save behind.
    tab.shell.restartWith({ setup: { level: 2 } });
    playFor(tab, 70);
    tab.shell.pause();
    tab.shell.restartWith({ setup: { level: 1 } });
    playFor(tab, 50);
    tab.close();
    const next = await tab.visit();
    next.shell.start();
    playFor(next, 20);
    next.shell.pause();
    const { save, olderSaves } = next.state();
    expect([save, ...olderSaves].map(({ ticks }) => ticks).sort()).toEqual([100, 20, 50]);
  });

  test.each([
    [arkapong, { mode: 'campaign', level: 7 }, /^Level 7 · Score \d+ · 0:11 · 2031-04-09$/],
    [arkapong, { mode: 'versus' }, /^Score \d–\d · 0:11 · 2031-04-09$/],
    [ball, { mode: 'tour', level: 2 }, /^Level 2: .+ · Score \d+ · 0:11 · 2031-04-09$/],
  ])('is named by its level, score and date (%#)', async (game, props, name) => {
    vi.setSystemTime(new Date('2031-04-09T12:00'));
    const { shell, state } = await playing(game, props);
    saveAndQuit(shell);
    expect(describeRun(state(), state().save)).toMatch(name);
  });

  test('of yesterday’s daily game names that day', async () => {
    vi.setSystemTime('2031-04-09T23:59:00Z');
    const { close, visit } = await playing(maze, { mode: 'daily' });
    vi.setSystemTime('2031-04-10T12:00:00Z');
    close();
    const tab = await visit();
    expect(tab.state().run.variant).toBe('2031-04-10');
    expect(describeRun(tab.state(), tab.state().save)).toMatch(/2031-04-09$/);
    expect((await continued(tab)).state().run.variant).toBe('2031-04-09');
  });
});

test.each([
  [arkapong, 'versus', ['keyboard', 'keyboard']],
  [ball, 'party', ['keyboard', 'bot', 'bot']],
])('seats outlast a reload, and Restart after Continue (%#)', async (game, mode, seats) => {
  const { openTab } = fakeBrowser();
  const props = { mode, defaultPlayers: 3 };
  const first = await openTab(game, props);
  first.profile.keepScores(true);
  first.shell.chooseSeats(seats);
  first.shell.start();
  playFor(first, 60);
  first.close();
  const next = await openTab(game, props);
  expect(next.state().run.seats).toEqual(seats);
  expect((await openTab(game, { ...props, locked: ['players'] })).state().run.seats).toEqual([]);
  next.shell.chooseSeats(['gamepad']);
  (await continued(next)).shell.restart();
  expect(next.state().run.seats).toEqual(seats);
});

describe('one game in two tabs', () => {
  async function twoTabs() {
    const { close, visit } = await playing(arkapong, { mode: 'survival' });
    close();
    return [await continued(await visit()), await continued(await visit())];
  }

  test.each([true, false])(
    'the stale tab gives way and says so (event heard: %s)',
    async (hears) => {
      const [stale, fresh] = await twoTabs();
      stale.shell.pause();
      playFor(fresh, 100);
      saveAndQuit(fresh.shell);
      if (hears) stale.hear();
      else saveAndQuit(stale.shell);
      stale.hear();
      expect(stale.state()).toMatchObject({
        status: 'ready',
        tabNews: 'savedElsewhere',
        olderSaves: [],
      });
      expect(stale.state().save.ticks).toBe(LONG + 100);
    },
  );

  test('if both played on, both are kept, and the longer leads', async () => {
    const [shorter, longer] = await twoTabs();
    playFor(longer, 900);
    saveAndQuit(longer.shell);
    playFor(shorter, 700);
    shorter.shell.pause();
    expect(shorter.state()).toMatchObject({
      tabNews: 'keptApart',
      save: { ticks: LONG + 900 },
      olderSaves: [{ ticks: LONG + 700 }],
    });
  });
});

describe('the first star', () => {
  async function firstStar() {
    const tab = await playing(arkapong, CAMPAIGN, { ticks: 5000, consents: false });
    expect(tab.state()).toMatchObject({ status: 'paused', question: { interrupts: true } });
    expect([stateOf(tab.shell).level, tab.documents.size]).toEqual([1, 0]);
    return tab;
  }

  test('waits for a yes, and the next visit offers the next level', async () => {
    const { shell, state, visit } = await firstStar();
    answer(shell, 'yes');
    expect(state().status).toBe('playing');
    shell.quit();
    const next = await visit({ autoStart: true });
    expect([next.state().phase, offeredLevel(next.state())]).toEqual(['idle', 2]);
    expect(stateOf((await continued(next)).shell).level).toBe(2);
    expect(offeredLevel((await visit({ locked: ['level'] })).state())).toBeUndefined();
  });

  test('erases nothing with a no that comes after another tab’s yes', async () => {
    const { shell, visit, documents } = await firstStar();
    const other = await visit();
    other.profile.keepScores(true);
    other.profile.award(['star']);
    answer(shell, 'no');
    expect(documents.get(':v1:modes')).toContain('star');
  });

  test('is not asked about again after a no', async () => {
    const { shell, state, documents } = await firstStar();
    answer(shell, 'no');
    shell.quit();
    shell.player.newGame();
    expect([state().status, state().question, documents.size]).toEqual(['playing', null, 0]);
  });

  test('is asked about before the player moves on, if it was left unanswered', async () => {
    const { shell, state } = await firstStar();
    shell.quit();
    shell.player.newGame();
    expect([state().status, Object.keys(state().question.answers)]).toEqual([
      'ready',
      ['yes', 'no'],
    ]);
  });
});

describe('removing stored data', () => {
  async function withProgress() {
    const tab = await playing(arkapong, CAMPAIGN, { ticks: 1500 });
    tab.shell.addMessages(SCORE_SHEET_MESSAGES);
    saveAndQuit(tab.shell);
    tab.documents.set(':v1:draft:maze-chase', '{"text":"#"}');
    return tab;
  }
  const EARNED = ['Your progress: stars, medals, levels and streaks', '1 saved game'];

  test('withdrawing consent names stars and saves, and leaves drawings', async () => {
    const { shell, state, documents } = await withProgress();
    confirmForget(shell);
    expect(state().question).toMatchObject({
      losses: EARNED,
      note: 'Your drawings in the level editor stay.',
    });
    answer(shell, 'forgetSure');
    expect([...documents.keys()]).toEqual([':v1:draft:maze-chase']);
  });

  test('erasing names drawings too, and asks nothing once all is gone', async () => {
    const { shell, state, profile, documents } = await withProgress();
    confirmErase(shell, profile.erase);
    expect(state().question.losses).toEqual([...EARNED, 'Your drawings in the level editor']);
    answer(shell, 'eraseSure');
    confirmErase(shell, profile.erase);
    expect([documents.size, state().question]).toEqual([0, null]);
  });
});
