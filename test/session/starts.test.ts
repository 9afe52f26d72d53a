import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { mountShell, stateOf } from './support.ts';

const [maze, yard] = await Promise.all(['maze-chase', 'roll-a-ball'].map(loadGame));

test('Roll a Ball is playing at once, and counts down before its first tick', () => {
  const shell = mountShell(yard);
  shell.start();
  expect(shell.store.getState()).toMatchObject({ status: 'playing', countdown: 3 });
  shell.advance(90, 0);
  expect([shell.store.getState().countdown, stateOf(shell).tick]).toEqual([0, 0]);
  shell.advance(1, 0);
  expect(stateOf(shell).tick).toBe(1);
});

test('a tap during the countdown is taken by the first tick', () => {
  const shell = mountShell(maze);
  shell.start();
  shell.advance(100, 0);
  const { x } = stateOf(shell).player;
  shell.pause();
  shell.resume();
  shell.inputs.tapped.push('right');
  shell.advance(90, 0);
  shell.advance(1, 0);
  expect(stateOf(shell).player.x).toBeGreaterThan(x);
});

test('of two turns during Ready, the first sets off and the second is taken at the corner', () => {
  const shell = mountShell(maze, {
    maze: '############\n##########.#\n#H-______P.#\n############',
  });
  shell.start();
  for (const way of ['right', 'up']) {
    shell.inputs.tapped.push(way);
    shell.advance(10, 0);
  }
  shell.advance(100, 0);
  expect(stateOf(shell).dotsLeft).toBe(0);
});
