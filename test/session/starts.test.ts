import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { mountSession, stateOf } from './support.ts';

const [maze, yard] = await Promise.all(['maze-chase', 'roll-a-ball'].map(loadGame));

test('Roll a Ball is playing at once, and counts down before its first tick', () => {
  const session = mountSession(yard);
  session.start();
  expect(session.store.getState()).toMatchObject({ status: 'playing', countdown: 3 });
  session.advance(90, 0);
  expect([session.store.getState().countdown, stateOf(session).tick]).toEqual([0, 0]);
  session.advance(1, 0);
  expect(stateOf(session).tick).toBe(1);
});

test('a tap during the countdown is taken by the first tick', () => {
  const session = mountSession(maze);
  session.start();
  session.advance(100, 0);
  const { x } = stateOf(session).player;
  session.pause();
  session.resume();
  session.inputs.tapped.push('right');
  session.advance(90, 0);
  session.advance(1, 0);
  expect(stateOf(session).player.x).toBeGreaterThan(x);
});

test('of two turns during Ready, the first sets off and the second is taken at the corner', () => {
  const session = mountSession(maze, {
    maze: '############\n##########.#\n#H-______P.#\n############',
  });
  session.start();
  for (const way of ['right', 'up']) {
    session.inputs.tapped.push(way);
    session.advance(10, 0);
  }
  session.advance(100, 0);
  expect(stateOf(session).dotsLeft).toBe(0);
});
