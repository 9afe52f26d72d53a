import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { trySeed } from '../../src/features/replays/trySeed.js';
import { watch } from '../../src/features/replays/watch.js';
import { readReplay, verifyReplay } from '../../src/replay.js';
import { progressCalls } from '../../src/store/session/callbacks.js';
import { recorded } from '../rules/replay/support.ts';
import { fakeStorage } from './storage.ts';
import { mountShell, opened, play, stateOf, stored } from './support.ts';

const [arkapong, maze] = await Promise.all(['arkapong', 'maze-chase'].map(loadGame));
const SETUP = { seed: 99, difficulty: 'hard', options: { pointsBlocks: true } };
const TEXT = recorded('arkapong', SETUP, 1000).encode();

async function watching(text = TEXT, shell = mountShell(arkapong)) {
  watch(shell, text);
  await opened(shell);
  return shell;
}

function listenTo(shell) {
  const calls = [];
  let last = stored(shell);
  shell.store.subscribe(() => {
    calls.push(...progressCalls(stored(shell), last).map(([name, { status }]) => status ?? name));
    last = stored(shell);
  });
  return calls;
}

test('a game’s result carries its mode and a replay that proves it', () => {
  const shell = mountShell(arkapong);
  shell.start();
  shell.inputs.pointer = { x: 0.5, y: 0.3141, aspect: 1.8, isInside: true };
  shell.advance(100_000, 0);
  const { replay, mode, score } = stored(shell).result.detail;
  expect(verifyReplay(replay, { game: 'arkapong', setup: { seed: 7 } })).toMatchObject({
    score,
    state: stateOf(shell),
  });
  expect(mode).toBe('classic');
});

test('a replay plays to its end and stops, though its game was not over', async () => {
  const shell = await watching();
  shell.advance(5000, 0);
  expect(stateOf(shell)).toEqual(readReplay(TEXT).state);
  expect(stored(shell)).toMatchObject({ status: 'ready', phase: 'paused' });
  stored(shell).viewer.toggle();
  expect([stateOf(shell).tick, stored(shell).phase]).toEqual([0, 'running']);
});

test('a seek gives the state that playing there gives, across commands, in a few ticks', async () => {
  const recorder = recorded('arkapong', {}, 0);
  const states = [recorder.state];
  for (let tick = 0; tick < 1000; tick++) {
    if (tick % 150 === 0)
      recorder.apply({ type: 'setOptions', options: { pointsBlocks: tick % 300 === 0 } });
    states.push(recorder.step(arkapong.rules.autopilot(recorder.state)));
  }
  let steps = 0;
  const rules = { ...arkapong.rules, step: (...args) => (steps++, arkapong.rules.step(...args)) };
  const shell = await watching(recorder.encode(), mountShell({ ...arkapong, rules }));
  for (const tick of [999, 0, 300, 301, 150, 599, 1000, 1]) {
    steps = 0;
    stored(shell).viewer.seek(tick);
    expect([stateOf(shell), steps < 300]).toEqual([states[tick], true]);
  }
});

test('it marks lives and levels, and plays through a win that was played on', async () => {
  const setup = { maze: '##########\n#H-____P.#\n##########', lastLevel: 1 };
  const recorder = recorded('maze-chase', setup, 999, () => ({ turn: 'right' }));
  const wonAt = recorder.state.tick;
  recorder.apply({ type: 'playOn' });
  while (!recorder.state.over) recorder.step({ turn: 'left' });
  const shell = await watching(recorder.encode(), mountShell(maze));
  expect(stored(shell).viewer.marks.map(({ kind }) => kind)).toEqual([
    'level',
    'life',
    'life',
    'life',
  ]);
  shell.advance(wonAt, 0);
  expect([stored(shell).phase, stateOf(shell).over]).toEqual(['running', false]);
});

test('watching tells the site only the status, stores nothing, and gives the result back', async () => {
  const { profile, storage, visit } = fakeStorage();
  profile.keepScores(true);
  const shell = visit(arkapong);
  shell.start();
  play(shell, 100_000, 'up');
  const [{ result, run }, state, before] = [stored(shell), stateOf(shell), { ...storage }];
  const calls = listenTo(shell);
  await watching(result.detail.replay, shell);
  shell.advance(100_000, 0);
  shell.goBack();
  expect(calls).toEqual(['ready', 'over']);
  expect([{ ...storage }, stateOf(shell)]).toEqual([before, state]);
  expect(stored(shell)).toMatchObject({ result, run, viewer: null });
});

test('a game in play waits behind a replay, and its score is not lost to a restart', async () => {
  const { profile, visit } = fakeStorage();
  const shell = visit(arkapong);
  shell.start();
  play(shell, 120, 'up');
  const state = stateOf(shell);
  (await watching(TEXT, shell)).goBack();
  expect([stored(shell).status, stateOf(shell)]).toEqual(['paused', state]);
  (await watching(TEXT, shell)).restart();
  expect(profile.store.getState().rows).toMatchObject([{ score: state.score }]);
  expect(stateOf(shell).options.pointsBlocks).toBe(false);
});

test('Try this seed plays the replay’s game on every restart, until the player quits', async () => {
  const shell = await watching();
  trySeed(shell);
  expect([stored(shell).status, stateOf(shell)]).toEqual(['playing', arkapong.rules.create(SETUP)]);
  shell.restart();
  expect(stateOf(shell)).toEqual(arkapong.rules.create(SETUP));
  shell.quit();
  expect(stateOf(shell)).toEqual(arkapong.rules.create({ seed: 7 }));
});

test('the replay prop keeps a game from starting, and taking it away shows the title', async () => {
  const shell = mountShell(arkapong, { replay: TEXT, autoStart: true });
  await opened(shell);
  expect(stored(shell)).toMatchObject({ status: 'ready', viewer: { ticks: 1000 } });
  shell.configure({ ...stored(shell).config, replay: 'junk' });
  await opened(shell);
  shell.configure({ ...stored(shell).config, replay: '' });
  expect(stored(shell)).toMatchObject({ phase: 'idle', viewer: null });
});

test.each([
  ['damaged', TEXT.slice(0, 50)],
  ['mismatch', recorded('maze-chase', {}, 5).encode()],
])('a replay that is refused as %s is reported, and there is a way back', async (code, text) => {
  const shell = await watching(text);
  expect(stored(shell)).toMatchObject({
    warning: { code },
    loading: { failure: { error: { code } } },
  });
  shell.goBack();
  expect(stored(shell)).toMatchObject({ loading: null, phase: 'idle' });
});

test('a game that is started meanwhile calls the opening off', async () => {
  const shell = mountShell(arkapong);
  watch(shell, TEXT);
  shell.start();
  await watching(TEXT);
  expect(stored(shell)).toMatchObject({ status: 'playing', loading: null, viewer: null });
});
