/**
 * A player does random things in two tabs. The model is a list of what they have earned, and after each
 * step all of it must still be there, but for what a confirmation named and they agreed to lose.
 */
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { saveAndQuit } from '../../src/features/saves/actions.js';
import { confirmErase, confirmForget } from '../../src/features/scores/erasing.js';
import { SCORE_SHEET_MESSAGES } from '../../src/features/scores/sheetMessages.js';
import { bindReplay, decodeReplay } from '../../src/game/replay/decode.js';
import { clockText } from '../../src/store/config/formats.js';
import { fakeBrowser } from './browser.ts';
import { answer, opened, play, playUntil, stateOf } from './support.ts';

const arkapong = await loadGame('arkapong');
const { rules } = await arkapong.modes.loaders.campaign();
/** One level that is soon cleared, and one that is not. */
const LEVELS = `..............o\n---\n${'333333333333333\n'.repeat(13)}`;
const PROPS = { mode: 'campaign', modes: ['campaign', 'survival'], levels: LEVELS };
const [SHORT_PLAY, LONG_PLAY] = [40, 620];

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** A game is known by its seed and inputs, and holds every earlier state of itself. */
const gameOf = ({ setup, inputs, ticks }) => ({ ticks, history: `${setup.seed}:${inputs},` });
const holds = (game, earlier) => game.history.startsWith(earlier.history);
const savedGame = ({ replay }) => gameOf(bindReplay(decodeReplay(replay), rules).replay);
const shownGame = ({ shell }) => gameOf(shell.store.getState().driver.recording.toReplay());
const isUnderWay = (tab) => ['playing', 'paused'].includes(tab.state().status);
const savesIn = (tab) => [tab.state().save ?? [], tab.state().olderSaves].flat();

class Player {
  browser = fakeBrowser();
  tabs = [];
  earned = { games: [], awards: new Set(), rows: new Set() };
  /** The site echoes the player's difficulty into its prop, as the demo does. */
  difficulty = 'normal';

  async openTab() {
    const tab = await this.browser.openTab(arkapong, { ...PROPS, difficulty: this.difficulty });
    tab.shell.addMessages(SCORE_SHEET_MESSAGES);
    return tab;
  }

  get hasConsented() {
    return this.browser.documents.has(':v1:scores');
  }

  release(game) {
    this.earned.games = this.earned.games.filter((earned) => !holds(game, earned));
  }

  /** Answers every question, and releases what a confirmation named. */
  async reply(tab, agrees) {
    while (tab.state().question) {
      const { losses, answers } = tab.state().question;
      if (!losses) answer(tab.shell, agrees ? 'yes' : 'no');
      else if (!agrees) tab.shell.ask(null);
      else {
        this.releaseNamed(tab, losses.join('\n'));
        answer(tab.shell, Object.keys(answers)[0]);
      }
    }
    await opened(tab.shell);
  }

  releaseNamed(tab, text) {
    const names = (start, { ticks }) => new RegExp(`^${start}.*${clockText(ticks)}`).test(text);
    if (isUnderWay(tab) && names('This game', shownGame(tab))) this.release(shownGame(tab));
    const [save] = savesIn(tab).map(savedGame);
    if (save && names('Your saved game', save)) this.release(save);
    if (/\d saved games?/.test(text)) this.storedGames().forEach((game) => this.release(game));
    if (/high scores?/.test(text)) this.earned.rows.clear();
    if (/Your progress/.test(text)) this.earned.awards.clear();
  }

  storedGames() {
    const saves = [...this.browser.documents].filter(([name]) => name.startsWith(':v1:save:'));
    return saves.map(([, text]) => savedGame(JSON.parse(text)));
  }

  async check() {
    const visit = await this.openTab();
    const { awards, rows } = visit.state().profile;
    const open = this.tabs.filter(isUnderWay).map(shownGame);
    const games = [...savesIn(visit).map(savedGame), ...open];
    visit.close();
    const lost = this.earned.games.filter((earned) => !games.some((game) => holds(game, earned)));
    expect(lost.map(({ ticks }) => `a game of ${ticks} ticks`)).toEqual([]);
    expect(awards).toEqual(expect.arrayContaining([...this.earned.awards]));
    expect(rows.map(({ id }) => id)).toEqual(expect.arrayContaining([...this.earned.rows]));
    for (const award of awards) this.earned.awards.add(award);
    for (const { id } of rows) this.earned.rows.add(id);
    if (!this.hasConsented)
      expect([...this.browser.documents.keys()].filter((name) => name !== ':v1:settings')).toEqual(
        [],
      );
  }
}

async function playFor(ticks, player, tab, agrees) {
  if (tab.state().status === 'ready') tab.shell.player.takeOffer();
  await player.reply(tab, agrees);
  tab.shell.resume();
  if (tab.state().status !== 'playing') return;
  const [first, awards] = [stateOf(tab.shell).tick, tab.state().profile.awards.length];
  // A wobble, so that two tabs do not play one game alike.
  play(tab.shell, 1 + Math.floor(5 * Math.random()), Math.random() < 0.5 ? 'up' : 'down');
  playUntil(tab.shell, ({ tick }) => tick >= first + ticks);
  const { profile, question, status } = tab.state();
  if (profile.awards.length > awards && profile.keepsScores === undefined)
    expect(question, 'the question at the first star').not.toBeNull();
  if (status === 'over') player.release(shownGame(tab));
  else if (stateOf(tab.shell).tick >= first + LONG_PLAY) player.earned.games.push(shownGame(tab));
}

const ACTIONS = {
  playBriefly: (...given) => playFor(SHORT_PLAY, ...given),
  play: (...given) => playFor(LONG_PLAY, ...given),
  pause: (_, { shell }) => shell.pause(),
  lose(player, tab) {
    tab.shell.resume();
    play(tab.shell, 100_000, 'up');
    if (tab.state().status === 'over') player.release(shownGame(tab));
  },
  saveAndQuit(player, tab) {
    tab.shell.pause();
    if (!isUnderWay(tab)) return;
    tab.profile.keepScores(true);
    const game = isUnderWay(tab) && tab.state().driver.countsForScore && shownGame(tab);
    expect(saveAndQuit(tab.shell)).toBeUndefined();
    if (game && !tab.state().tabNews) player.earned.games.push(game);
  },
  newGame: (_, { shell, state }) => state().status === 'ready' && shell.player.newGame(),
  restart: (_, { shell }) => shell.player.restart(),
  quit: (_, { shell }) => shell.player.quit(),
  pickLevel: (_, { shell }) => shell.restartWith({ setup: { level: 1 } }),
  async visitOtherMode(player, tab, agrees) {
    for (const mode of ['survival', 'campaign']) {
      tab.shell.chooseMode(mode);
      await player.reply(tab, agrees || mode === 'campaign');
    }
  },
  changeDifficulty(player, tab) {
    const difficulty = (player.difficulty = player.difficulty === 'easy' ? 'hard' : 'easy');
    tab.preferences.set({ difficulty });
    tab.setProps({ difficulty });
  },
  async reload(player, tab) {
    // Without consent, the game in play goes with the page.
    if (isUnderWay(tab) && !player.hasConsented) player.release(shownGame(tab));
    tab.close();
    player.tabs[player.tabs.indexOf(tab)] = await player.openTab();
  },
  consent: (_, { profile }) => profile.keepScores(true),
  withdraw: (player, tab) => player.hasConsented && (tab.hear(), confirmForget(tab.shell)),
  erase: (_, tab) => (tab.hear(), confirmErase(tab.shell, tab.profile.erase)),
};

/** Play and saving come more often than the rest, so that there is much to lose. */
const NAMES = [...Object.keys(ACTIONS), 'play', 'play', 'playBriefly', 'saveAndQuit', 'reload'];
const STEP = fc.record({
  action: fc.constantFrom(...NAMES),
  tab: fc.constantFrom(0, 0, 1),
  agrees: fc.constantFrom(true, true, false),
  hearsOtherTab: fc.boolean(),
});

test('nothing that was earned is missing unless a confirmation named it', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(STEP, { minLength: 1, maxLength: 16, size: 'max' }),
      async (steps) => {
        let random = 1;
        vi.spyOn(Math, 'random').mockImplementation(
          () => (random = (random * 48271) % 2147483647) / 2147483647,
        );
        const player = new Player();
        player.tabs = [await player.openTab(), await player.openTab()];
        for (const { action, tab, agrees, hearsOtherTab } of steps) {
          if (hearsOtherTab) player.tabs[tab].hear();
          await ACTIONS[action](player, player.tabs[tab], agrees);
          await player.reply(player.tabs[tab], agrees);
          await player.check();
        }
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});
