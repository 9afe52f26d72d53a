import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { gameHotkey } from '../../src/components/root/hotkeys.js';
import { offeredSave } from '../../src/store/session/state.js';
import GOLD_RUNS from '../fixtures/gold-runs.json';
import { fakeStorage } from './storage.ts';
import { opened, play, stateOf } from './support.ts';

const game = await loadGame('roll-a-ball');

async function visitTour(visit, props = {}) {
  const session = visit(game, { mode: 'tour', ...props });
  await opened(session);
  return session;
}

/** Plays as the autopilot would, through the on-screen stick. */
function finishYard(session) {
  session.advance(90, 0);
  while (!stateOf(session).over) {
    const [{ x = 0, z = 0, jump }] = session.game.rules.autopilot(stateOf(session)).players;
    session.inputs.sticks[0] = { x, y: z, jump };
    session.advance(1, 0);
  }
}

test('a game saved in a later yard is offered on the next visit', async () => {
  const { visit, profile } = fakeStorage();
  profile.keepScores(true);
  const first = await visitTour(visit);
  first.restartWith({ setup: { level: 2 } });
  play(first, 30);
  expect(first.saveAndQuit()).toBeUndefined();

  const second = await visitTour(visit);
  expect(offeredSave(second.store.getState())).toMatchObject({ ticks: 30 });
  second.continueSaved();
  await opened(second);
  expect(stateOf(second)).toMatchObject({ level: 2, tick: 30 });
  expect(second.store.getState().run.variant).toBe('2');
});

test('a medal opens the next yard, but not one from a try at a replay’s yard', async () => {
  const { visit, profile } = fakeStorage();
  const session = await visitTour(visit);
  session.watch(GOLD_RUNS.speedway);
  await opened(session);
  session.trySeed();
  finishYard(session);
  expect(stateOf(session)).toMatchObject({ level: 7, won: true, medal: expect.any(String) });
  expect(profile.store.getState().awards).toEqual([]);

  session.restartWith({ setup: { level: 1 } });
  finishYard(session);
  expect(profile.store.getState().awards).toEqual([expect.stringContaining('tour/1/')]);
});

test('in play R retries, and Q waits for a dialog', async () => {
  const session = await visitTour(fakeStorage().visit);
  session.start();
  expect(gameHotkey(session, 'restart')).toBeDefined();
  expect(gameHotkey(session, 'quit')).toBeUndefined();
  session.pause();
  expect(gameHotkey(session, 'quit')).toBeDefined();
});
