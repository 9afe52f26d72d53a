import { beforeEach, expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { profileFor } from '../../src/features/scores/profile.js';
import { tableRows } from '../../src/store/session/records.js';
import { mountShell, stateOf } from './support.ts';

const [arkapong, maze, yard] = await Promise.all(
  ['arkapong', 'maze-chase', 'roll-a-ball'].map(loadGame),
);
const profile = profileFor(null);
const rows = () => profile.store.getState().rows;
beforeEach(profile.erase);

function play(game, props, action = 'up') {
  const shell = mountShell(game, props);
  profile.store.subscribe(shell.setRecords);
  shell.start();
  if (action) shell.inputs.held.set('Key', action);
  return shell;
}

function untilScored(shell) {
  while (!shell.store.getState().summary.score) shell.advance(1, 0);
  return shell.store.getState().summary.score;
}

test('a game with no input enters nothing, and still has a result', () => {
  const shell = play(arkapong, { defaultOptions: { pointsBlocks: true } }, null);
  shell.advance(100_000, 0);
  expect(shell.store.getState().result.detail.score).toBeGreaterThan(0);
  expect(rows()).toEqual([]);
});

test('a new game neither heads for the last one’s touch, nor counts it as input', () => {
  const shell = play(arkapong, {}, null);
  shell.inputs.pointer = { x: 0.5, y: 0.1, aspect: 1, isInside: false };
  shell.restart();
  shell.advance(30, 0);
  expect(stateOf(shell).paddles.right.y).toBe(13.5);
  expect(shell.store.getState().driver.countsForScore).toBe(false);
});

test.each([
  ['restart', 'playing'],
  ['quit', 'ready'],
])('%s enters the score at once, says so, and is no game over', (action, status) => {
  const shell = play(arkapong);
  const score = untilScored(shell);
  const statuses = new Set();
  shell.store.subscribe((state) => statuses.add(state.status));
  shell[action]();
  expect(rows()).toMatchObject([{ score }]);
  expect(statuses).not.toContain('over');
  expect(shell.store.getState()).toMatchObject({
    status,
    notices: [{ text: `Score ${score}: rank 1 on this device` }],
  });
});

test('quitting after a win and Play on keeps the later score, in one row', () => {
  const shell = play(
    maze,
    { lastLevel: 1, maze: '#############\n#H-______P..#\n#############' },
    'right',
  );
  shell.advance(600, 0);
  const [won] = rows();
  shell.resume();
  while (stateOf(shell).score === won.score) shell.advance(1, 0);
  const { score } = stateOf(shell);
  shell.quit();
  expect(rows()).toMatchObject([{ id: won.id, score }]);
});

test('a row notes every option that was on for a tick, and no other', () => {
  const shell = play(arkapong, { defaultOptions: { growBlock: true } });
  const set = (options) => shell.dispatch({ type: 'setOptions', options });
  untilScored(shell);
  set({ growBlock: false, muncher: true });
  set({ muncher: false, windBlock: true });
  shell.advance(1, 0);
  shell.quit();
  expect(rows()[0].notes).toEqual(['growBlock', 'windBlock']);
});

test.each([
  [{}, 'maze-chase/normal'],
  [{ level: 1, lastLevel: 13 }, 'maze-chase/normal'],
  [{ level: 5 }, 'maze-chase/normal/5-13'],
  [{ lastLevel: 2 }, 'maze-chase/normal/1-2'],
])('a maze game with %j is in the table %s', (props, table) => {
  const shell = play(maze, props, 'left');
  untilScored(shell);
  shell.quit();
  expect(rows()).toMatchObject([{ table }]);
});

test('the three solo tables of Roll a Ball are shown as one, and keep their rows', () => {
  const shell = play(yard);
  for (let at = 0; at < 30; at++) {
    const table = `roll-a-ball/${['easy', 'normal', 'hard'][at % 3]}`;
    profile.enter({ id: `${at}`, table, score: at + 1, tiebreak: 0, notes: [], at });
  }
  expect(tableRows(yard, shell.store.getState()).map(({ score }) => score)).toEqual([
    30, 29, 28, 27, 26, 25, 24, 23, 22, 21,
  ]);
  expect(rows()).toHaveLength(30);
});
