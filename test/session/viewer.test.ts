import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { readReplay, verifyReplay } from '../../src/replay.js';
import { progressCalls } from '../../src/store/session/callbacks.js';
import { recorded } from '../rules/replay/support.ts';
import { fakeStorage } from './storage.ts';
import { mountSession, opened, play, stateOf } from './support.ts';

const [arkapong, maze] = await Promise.all(['arkapong', 'maze-chase'].map(loadGame));
const stored = (session) => session.store.getState();
const SETUP = { seed: 99, difficulty: 'hard', options: { pointsBlocks: true } };
const TEXT = recorded('arkapong', SETUP, 1000).encode();

async function watching(text = TEXT, session = mountSession(arkapong)) {
  session.watch(text);
  await opened(session);
  return session;
}

function listenTo(session) {
  const calls = [];
  let last = stored(session);
  session.store.subscribe(() => {
    calls.push(...progressCalls(stored(session), last).map(([name, { status }]) => status ?? name));
    last = stored(session);
  });
  return calls;
}

test('a game’s result carries its mode and a replay that proves it', () => {
  const session = mountSession(arkapong);
  session.start();
  session.inputs.pointer = { x: 0.5, y: 0.3141, aspect: 1.8, isInside: true };
  session.advance(100_000, 0);
  const { replay, mode, score } = stored(session).result.detail;
  expect(verifyReplay(replay, { game: 'arkapong', setup: { seed: 7 } })).toMatchObject({
    score,
    state: stateOf(session),
  });
  expect(mode).toBe('classic');
});

test('a replay plays to its end and stops, though its game was not over', async () => {
  const session = await watching();
  session.advance(5000, 0);
  expect(stateOf(session)).toEqual(readReplay(TEXT).state);
  expect(stored(session)).toMatchObject({ status: 'ready', phase: 'paused' });
  stored(session).viewer.toggle();
  expect([stateOf(session).tick, stored(session).phase]).toEqual([0, 'running']);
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
  const session = await watching(recorder.encode(), mountSession({ ...arkapong, rules }));
  for (const tick of [999, 0, 300, 301, 150, 599, 1000, 1]) {
    steps = 0;
    stored(session).viewer.seek(tick);
    expect([stateOf(session), steps < 300]).toEqual([states[tick], true]);
  }
});

test('it marks lives and levels, and plays through a win that was played on', async () => {
  const setup = { maze: '##########\n#H-____P.#\n##########', lastLevel: 1 };
  const recorder = recorded('maze-chase', setup, 999, () => ({ turn: 'right' }));
  const wonAt = recorder.state.tick;
  recorder.apply({ type: 'playOn' });
  while (!recorder.state.over) recorder.step({ turn: 'left' });
  const session = await watching(recorder.encode(), mountSession(maze));
  expect(stored(session).viewer.marks.map(({ kind }) => kind)).toEqual([
    'level',
    'life',
    'life',
    'life',
  ]);
  session.advance(wonAt, 0);
  expect([stored(session).phase, stateOf(session).over]).toEqual(['running', false]);
});

test('watching tells the site only the status, stores nothing, and gives the result back', async () => {
  const { profile, storage, visit } = fakeStorage();
  profile.keepScores(true);
  const session = visit(arkapong);
  session.start();
  play(session, 100_000, 'up');
  const [{ result, run }, state, before] = [stored(session), stateOf(session), { ...storage }];
  const calls = listenTo(session);
  await watching(result.detail.replay, session);
  session.advance(100_000, 0);
  session.goBack();
  expect(calls).toEqual(['ready', 'over']);
  expect([{ ...storage }, stateOf(session)]).toEqual([before, state]);
  expect(stored(session)).toMatchObject({ result, run, viewer: null });
});

test('a game in play waits behind a replay, and its score is not lost to a restart', async () => {
  const { profile, visit } = fakeStorage();
  const session = visit(arkapong);
  session.start();
  play(session, 120, 'up');
  const state = stateOf(session);
  (await watching(TEXT, session)).goBack();
  expect([stored(session).status, stateOf(session)]).toEqual(['paused', state]);
  (await watching(TEXT, session)).restart();
  expect(profile.store.getState().rows).toMatchObject([{ score: state.score }]);
  expect(stateOf(session).options.pointsBlocks).toBe(false);
});

test('Try this seed plays the replay’s game on every restart, until the player quits', async () => {
  const session = await watching();
  session.trySeed();
  expect([stored(session).status, stateOf(session)]).toEqual([
    'playing',
    arkapong.rules.create(SETUP),
  ]);
  session.restart();
  expect(stateOf(session)).toEqual(arkapong.rules.create(SETUP));
  session.quit();
  expect(stateOf(session)).toEqual(arkapong.rules.create({ seed: 7 }));
});

test('the replay prop keeps a game from starting, and taking it away shows the title', async () => {
  const session = mountSession(arkapong, { replay: TEXT, autoStart: true });
  await opened(session);
  expect(stored(session)).toMatchObject({ status: 'ready', viewer: { ticks: 1000 } });
  session.configure({ ...stored(session).config, replay: 'junk' });
  await opened(session);
  session.configure({ ...stored(session).config, replay: '' });
  expect(stored(session)).toMatchObject({ phase: 'idle', viewer: null });
});

test.each([
  ['damaged', TEXT.slice(0, 50)],
  ['mismatch', recorded('maze-chase', {}, 5).encode()],
])('a replay that is refused as %s is reported, and there is a way back', async (code, text) => {
  const session = await watching(text);
  expect(stored(session)).toMatchObject({
    warning: { code },
    opening: { failure: { error: { code } } },
  });
  session.goBack();
  expect(stored(session)).toMatchObject({ opening: null, phase: 'idle' });
});

test('a game that is started meanwhile calls the opening off', async () => {
  const session = mountSession(arkapong);
  session.watch(TEXT);
  session.start();
  await watching(TEXT);
  expect(stored(session)).toMatchObject({ status: 'playing', opening: null, viewer: null });
});
