import { expect, test, vi } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { createLocalDriver } from '../../src/store/session/drivers/local.js';
import { mountShell, stateOf } from './support.ts';

const COUNTDOWN_TICKS = 90;
const game = await loadGame('roll-a-ball');

/** As a room's would be: it cannot pause, runs off screen, and its player has the second seat. */
function remoteDriver(changes = {}) {
  const first = game.rules.create({ seed: 7, players: 2, difficulty: 'hard' });
  const secondSeatOnly = (state) => ({ players: [{}, game.rules.autopilot(state).players[1]] });
  const traits = { seat: 1, canPause: false, countsForScore: false, canRun: () => true };
  return { ...createLocalDriver(game.rules, first, secondSeatOnly), ...traits, ...changes };
}

test('a driver that cannot pause plays on when asked to, unfocused and off screen', () => {
  const shell = mountShell(game);
  shell.local.load({ ...shell.local.state, driver: remoteDriver(), phase: 'running' });
  shell.pause();
  shell.setPage({ focused: false, onScreen: false });
  shell.advance(10, 0);
  expect([shell.store.getState().status, stateOf(shell).tick]).toEqual(['playing', 10]);
});

test('the score and the win are those of the driver’s seat', () => {
  const shell = mountShell(game);
  shell.local.load({ ...shell.local.state, driver: remoteDriver(), phase: 'running' });
  shell.advance(7200, 0);
  const [first, second] = stateOf(shell).players.map(({ score }) => score);
  expect(second).toBeGreaterThan(first);
  expect(shell.store.getState().result).toMatchObject({
    detail: { score: second, won: true },
    isRanked: false,
  });
});

test('a driver may go back and play ticks again, in the same epoch', () => {
  const driver = remoteDriver();
  const states = [0, 1, 2, 3, 4].map(() => (driver.advance(1), driver.getState()));
  const order = [0, 3, 2, 4];
  let at = 0;
  const shell = mountShell(game);
  const rollingBack = {
    getState: () => states[order[at]],
    advance: () => ({ previous: states[order[++at] - 1], events: [] }),
  };
  shell.local.load({ ...shell.local.state, driver: remoteDriver(rollingBack), phase: 'running' });
  const { epoch } = shell.frames.getState();
  const shown = [1, 2, 3].map(() => (shell.advance(1, 0), shell.frames.getState()));
  expect(shown.map((frame) => [frame.state.tick, frame.epoch])).toEqual(
    [4, 3, 5].map((tick) => [tick, epoch]),
  );
});

test('a driver with no seat leaves the status ready, and is disposed of when replaced', () => {
  const shell = mountShell(game);
  const dispose = vi.fn();
  shell.local.load({
    ...shell.local.state,
    driver: remoteDriver({ seat: null, dispose }),
    phase: 'running',
  });
  shell.advance(7200, 0);
  expect(shell.store.getState()).toMatchObject({ status: 'ready', phase: 'ended' });
  shell.restart();
  expect(dispose).toHaveBeenCalledOnce();
});

test('attract mode starts over in a new epoch, and keeps the options', async () => {
  const arkapong = await loadGame('arkapong');
  const rules = { ...arkapong.rules, autopilot: () => ({ move: 1 }) };
  const shell = mountShell({ ...arkapong, rules });
  shell.setPage({ focused: false });
  shell.configure({ ...shell.store.getState().config, autoStart: true });
  shell.dispatch({ type: 'setOptions', options: { curvedPaddles: true } });
  const { epoch } = shell.frames.getState();
  shell.advance(100_000, 0);
  expect(shell.frames.getState()).toMatchObject({
    epoch: epoch + 1,
    state: { tick: 0, options: { curvedPaddles: true } },
  });
  expect(shell.store.getState()).toMatchObject({ status: 'ready', phase: 'running' });
});

test('frames that change no shown value never reach the store', () => {
  const shell = mountShell(game);
  shell.start();
  shell.advance(COUNTDOWN_TICKS, 0);
  const [onFrame, onStore] = [vi.fn(), vi.fn()];
  shell.frames.subscribe(onFrame);
  shell.store.subscribe(onStore);
  for (let frame = 0; frame < 60; frame++) shell.advance(1, 0);
  // The clock has changed once.
  expect([onFrame.mock.calls.length, onStore.mock.calls.length]).toEqual([60, 1]);
});

test('seats are kept through play and through a change in the number of players', () => {
  const shell = mountShell(game);
  const seats = ['stick', 'bot', 'gamepad'];
  shell.prepare({ seats });
  shell.start();
  shell.advance(COUNTDOWN_TICKS, 0);
  shell.advance(5, 0);
  shell.prepare({ setup: { players: 2 } });
  expect(stateOf(shell)).toMatchObject({ tick: 5, players: { length: 1 } });
  shell.quit();
  const { run } = shell.store.getState();
  expect([run.seats, run.setup.players]).toEqual([seats, 2]);
  expect(stateOf(shell)).toEqual(game.rules.create(run.setup));
});
