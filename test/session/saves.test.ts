import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { trySeed } from '../../src/features/replays/trySeed.js';
import { continueSaved, discardUnreadable, saveAndQuit } from '../../src/features/saves/actions.js';
import { saverOf } from '../../src/features/saves/saver.js';
import { readReplay } from '../../src/replay.js';
import { describeRun } from '../../src/store/session/stakes.js';
import { GAMES } from '../games.ts';
import { recorded } from '../rules/replay/support.ts';
import { fakeStorage } from './storage.ts';
import { opened, play, stateOf, stored } from './support.ts';

const [arkapong, maze] = await Promise.all(['arkapong', 'maze-chase'].map(loadGame));
const SHORT_MAZE = '##########\n#H-____P.#\n##########';

/** A visit on which the player has said yes, played for a while and paused. */
function pausedGame(game = maze, props = {}, device = fakeStorage()) {
  device.profile.keepScores(true);
  const shell = device.visit(game, props);
  shell.start();
  play(shell, 150);
  shell.pause();
  return { ...device, shell };
}

async function continued(shell) {
  continueSaved(shell);
  await opened(shell);
  return shell;
}

const CASES = GAMES.flatMap(({ id, modes }) => ['classic', ...modes].map((mode) => [id, mode]));

test.each(CASES)(
  '%s, %s: the next visit goes on from the same state, as one replay',
  async (id, mode) => {
    const [game, { profile, visit }] = [await loadGame(id), fakeStorage()];
    profile.keepScores(true);
    const first = visit(game, { mode });
    await opened(first);
    first.start();
    play(first, 130, 'up');
    first.pause();

    const next = visit(game, { mode });
    await opened(next);
    await continued(next);
    expect(stateOf(next)).toEqual(stateOf(first));
    expect(stored(next)).toMatchObject({ status: 'playing', countdown: 3 });
    expect(stored(next).run).toEqual(stored(first).run);
    play(next, 20, 'down');
    next.pause();
    expect(readReplay(stored(next).save.replay).state).toEqual(stateOf(next));
  },
);

test('nothing is saved without a yes, and a yes is needed for Save and quit', () => {
  const { visit, names } = fakeStorage();
  const shell = visit(maze);
  shell.start();
  play(shell, 150);
  shell.pause();
  expect([saveAndQuit(shell), stored(shell).status, names()]).toEqual(['saveFailed', 'paused', []]);
});

test('Save and quit enters no score, and the continued game has the figures of the whole', async () => {
  const { shell, profile } = pausedGame();
  const dots = shell.countOf('dot');
  expect([dots > 0, saveAndQuit(shell)]).toEqual([true, undefined]);
  expect([stored(shell).status, profile.store.getState().rows]).toEqual(['ready', []]);
  expect((await continued(shell)).countOf('dot')).toBe(dots);
});

test('a game that is left keeps its row when it is continued', async () => {
  const { shell, profile, visit } = pausedGame();
  shell.leave();
  const [row] = profile.store.getState().rows;
  const next = await continued(visit(maze));
  play(next, 100_000, 'down');
  expect(profile.store.getState().rows).toMatchObject([{ id: row.id, score: stateOf(next).score }]);
  expect(readReplay(profile.replayOf(row.id))).toMatchObject({
    over: true,
    score: stateOf(next).score,
  });
});

test('options that were used before the save are noted in its row', async () => {
  const { shell, profile, visit } = pausedGame(arkapong, {
    defaultOptions: { pointsBlocks: true },
  });
  shell.dispatch({ type: 'setOptions', options: { pointsBlocks: false } });
  saverOf(shell).autosave();
  const next = await continued(visit(arkapong));
  expect(stateOf(next)).toEqual(stateOf(shell));
  play(next, 100_000, 'up');
  expect(profile.store.getState().rows[0].notes).toEqual(['pointsBlocks']);
});

test('under autoStart the focus waits, start() does not, and an untouched game leaves the save', () => {
  const { shell, visit } = pausedGame(arkapong);
  const { save } = stored(shell);
  const next = visit(arkapong, { autoStart: true });
  expect(stored(next)).toMatchObject({ status: 'ready', save });
  next.start();
  expect(stored(next).status).toBe('playing');
  next.advance(60, 0);
  next.pause();
  next.restart();
  next.advance(100_000, 0);
  expect(stored(next)).toMatchObject({ status: 'over', save });
});

describe.each([
  ['played to its end', (shell) => play(shell, 100_000)],
  ['quit', (shell) => shell.quit()],
  ['restarted', (shell) => shell.restart()],
])('a save that has been %s', (_, end) => {
  test('is gone, and a tab that still has it open lets go of it', async () => {
    const { shell: first, visit, names } = pausedGame();
    end(await continued(visit(maze)));
    expect(stored(first)).toMatchObject({ status: 'ready', save: null });
    expect(stored(first).tabNews).toBe('endedElsewhere');
    first.leave();
    expect(names().filter((name) => name.startsWith('save:'))).toEqual([]);
  });
});

test('a tab that closes does not undo what another has saved since', async () => {
  const { shell: first, visit } = pausedGame();
  const second = await continued(visit(maze));
  play(second, 30);
  second.pause();
  first.leave();
  expect(stored(first).save.ticks).toBe(180);
});

test('a won game that is played on can be saved again', async () => {
  const props = { maze: SHORT_MAZE, lastLevel: 1 };
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  const shell = visit(maze, props);
  shell.start();
  play(shell, 10);
  shell.pause();
  shell.resume();
  play(shell, 999, 'right');
  expect(stored(shell)).toMatchObject({ status: 'over', save: null });
  shell.resume();
  shell.pause();
  expect(stateOf(await continued(visit(maze, props)))).toMatchObject({ level: 2, over: false });
});

test.each([
  { maze: SHORT_MAZE },
  { level: 2 },
  { difficulty: 'hard', locked: ['difficulty'] },
  { seed: 8 },
  { mode: 'daily' },
])('a game with %j neither sees nor touches the save', (props) => {
  const { shell, ...device } = pausedGame();
  const { save } = stored(shell);
  expect(stored(device.visit(maze, props)).save).toBe(null);
  pausedGame(maze, props, device);
  expect(stored(device.visit(maze)).save).toEqual(save);
});

test.each([
  ['is no JSON', () => '{'],
  ['is cut short', (save) => JSON.stringify({ ...save, replay: save.replay.slice(0, -9) })],
  ['is from a later release', (save) => JSON.stringify({ ...save, replay: 'akp2_x' })],
])('a save that %s is named, and not written over until the player removes it', (_, spoil) => {
  const { shell, storage, ...device } = pausedGame();
  const key = Object.keys(storage).find((key) => key.includes(':save:'));
  const spoilt = (storage[key] = spoil(stored(shell).save));
  const { shell: next } = pausedGame(maze, {}, device);
  expect([stored(next).unreadableSaves.length, saveAndQuit(next), storage[key]]).toEqual([
    1,
    undefined,
    spoilt,
  ]);
  discardUnreadable(next);
  expect(stored(next)).toMatchObject({ unreadableSaves: [], save: { ticks: 150 } });
  expect(storage[key]).toBeUndefined();
});

test('a save is still offered after the player has changed the difficulty', () => {
  const { shell, preferences } = pausedGame();
  preferences.set({ difficulty: 'hard' });
  saveAndQuit(shell);
  expect(stored(shell)).toMatchObject({
    run: { setup: { difficulty: 'hard' } },
    save: { ticks: 150 },
  });
});

test('a try at a replay’s game can be saved, and is continued as one', async () => {
  const { profile, visit } = fakeStorage();
  profile.keepScores(true);
  const first = visit(maze, { replay: recorded('maze-chase', { level: 5 }, 10).encode() });
  await opened(first);
  trySeed(first);
  play(first, 120);
  saveAndQuit(first);
  expect(stored(visit(maze, { locked: ['level'] })).save).toBe(null);
  expect(describeRun(stored(first), stored(first).save)).toMatch(/^From a replay · Level 5/);
  const next = await continued(visit(maze));
  expect(stored(next)).toMatchObject({
    run: { isPinned: true, isForeign: true },
    summary: { level: 5 },
  });
});

test('a try at a replay’s game leaves the player’s own save alone', async () => {
  const { shell, visit } = pausedGame();
  const next = visit(maze, { replay: recorded('maze-chase', { seed: 3 }, 10).encode() });
  await opened(next);
  trySeed(next);
  play(next, 120);
  next.pause();
  expect(stored(next).save).toEqual(stored(shell).save);
  next.quit();
  expect(stored(next).save).toEqual(stored(shell).save);
  expect(stored(next).save.ticks).toBe(150);
});

test('a save that finds no room says so, and costs no replay', () => {
  const { shell, profile, fill, names } = pausedGame();
  shell.restart();
  const before = names();
  fill(30_000);
  play(shell, 150);
  shell.pause();
  expect(stored(shell).notices.at(-1).text).toMatch(/could not be saved/);
  expect(names()).toEqual(before);
  expect(profile.replayOf(profile.store.getState().rows[0].id)).toMatch(/^akp1/);
});

test('with storage full, Save and quit says so and the game stays', () => {
  const { shell, fill } = pausedGame();
  fill(100);
  shell.resume();
  play(shell, 10);
  shell.pause();
  expect([saveAndQuit(shell), stored(shell).status]).toEqual(['saveFailed', 'paused']);
});

// Written by the first release that had these keys. Never edit the file.
test('the first format’s saves, replays, rows and awards open whole', async () => {
  const { stored: documents, expected } = JSON.parse(
    readFileSync('test/fixtures/storage-v1-replays.json', 'utf8'),
  );
  const { storage, storageKey, profile, visit } = fakeStorage();
  for (const [name, value] of Object.entries(documents))
    storage[`${storageKey}:v1:${name}`] = JSON.stringify(value);

  for (const { id } of GAMES) {
    const shell = await continued(visit(await loadGame(id), { seed: undefined }));
    expect(stateOf(shell).tick).toBe(expected.ticks[id]);
  }
  const { rows, awards } = profile.store.getState();
  expect([rows.map(({ table }) => table).sort(), awards]).toEqual([
    expected.tables,
    expected.awards,
  ]);
  for (const { id, score } of rows) expect(readReplay(profile.replayOf(id)).score).toBe(score);
});

// Written by the first release that kept a save for each run. Never edit the file.
test('several saves in a slot, stored seats and local days open whole', async () => {
  const documents = JSON.parse(readFileSync('test/fixtures/storage-v1-saves.json', 'utf8'));
  const { storage, storageKey, profile, visit } = fakeStorage();
  for (const [name, value] of Object.entries(documents))
    storage[`${storageKey}:v1:${name}`] = JSON.stringify(value);
  const [campaign, versus] = ['campaign', 'versus'].map((mode) =>
    visit(arkapong, { mode, seed: undefined }),
  );
  await Promise.all([campaign, versus].map(opened));

  expect(stored(campaign)).toMatchObject({ save: { level: 2 }, olderSaves: [{ level: 7 }] });
  expect(stateOf(await continued(campaign))).toMatchObject({ level: 2, tick: 90 });
  expect(stored(versus).run.seats).toEqual(['keyboard', 'keyboard']);
  expect(stateOf(await continued(versus)).scores).toEqual(stored(versus).save.scores);
  expect(profile.store.getState().awards).toEqual(['arkapong:played/2026-12-29']);
});
