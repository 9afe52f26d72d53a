import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { gameHotkey } from '../../src/components/root/hotkeys.js';
import { trySeed } from '../../src/features/replays/trySeed.js';
import { watch } from '../../src/features/replays/watch.js';
import { continueSaved, saveAndQuit } from '../../src/features/saves/actions.js';
import GOLD_RUNS from '../fixtures/gold-runs.json';
import { fakeStorage } from './storage.ts';
import { offeredSave, opened, play, stateOf } from './support.ts';

const game = await loadGame('roll-a-ball');

async function visitTour(visit, props = {}) {
  const shell = visit(game, { mode: 'tour', ...props });
  await opened(shell);
  return shell;
}

/** Plays as the autopilot would, through the on-screen stick. */
function finishYard(shell) {
  shell.advance(90, 0);
  while (!stateOf(shell).over) {
    const [{ x = 0, z = 0, jump }] = shell.game.rules.autopilot(stateOf(shell)).players;
    shell.inputs.sticks[0] = { x, y: z, jump };
    shell.advance(1, 0);
  }
}

test('a game saved in a later level is offered on the next visit', async () => {
  const { visit, profile } = fakeStorage();
  profile.keepScores(true);
  const first = await visitTour(visit);
  first.restartWith({ setup: { level: 2 } });
  play(first, 30);
  expect(saveAndQuit(first)).toBeUndefined();

  const second = await visitTour(visit);
  expect(offeredSave(second)).toMatchObject({ ticks: 30 });
  continueSaved(second);
  await opened(second);
  expect(stateOf(second)).toMatchObject({ level: 2, tick: 30 });
  expect(second.store.getState().run.variant).toBe('2');
});

test('a medal opens the next level, but not one from a try at a replay’s level', async () => {
  const { visit, profile } = fakeStorage();
  const shell = await visitTour(visit);
  watch(shell, GOLD_RUNS.speedway);
  await opened(shell);
  trySeed(shell);
  finishYard(shell);
  expect(stateOf(shell)).toMatchObject({ level: 7, won: true, medal: expect.any(String) });
  expect(profile.store.getState().awards).toEqual([]);

  shell.restartWith({ setup: { level: 1 } });
  finishYard(shell);
  expect(profile.store.getState().awards).toEqual([expect.stringContaining('tour/1/')]);
});

test('in play R retries, and Q waits for a dialog', async () => {
  const shell = await visitTour(fakeStorage().visit);
  shell.start();
  expect(gameHotkey(shell, 'restart')).toBeDefined();
  expect(gameHotkey(shell, 'quit')).toBeUndefined();
  shell.pause();
  expect(gameHotkey(shell, 'quit')).toBeDefined();
});
