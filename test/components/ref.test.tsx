import { expect, test } from 'vitest';
import { arkapong } from '../../src/engine.js';
import { seedAfter } from '../../src/game/core/random.js';
import { runFrames, runUntil } from './frames.js';
import { mount } from './mount.js';

test('start begins a game, and leaves one under way alone', async () => {
  const game = await mount();
  game.call('start');
  runFrames(5);
  game.call('start');
  expect([game.status(), game.state().tick]).toEqual(['playing', 5]);
});

test.each(['resume', 'start'])('%s goes on from where pause stopped', async (action) => {
  const game = await mount();
  game.call('start');
  runFrames(5);
  game.call('pause');
  runFrames(20);
  expect([game.status(), game.state().tick]).toEqual(['paused', 5]);
  game.call(action);
  runUntil(() => game.state().tick !== 5);
  expect([game.status(), game.state().tick]).toEqual(['playing', 6]);
});

test.each(['ready', 'over'])('pause and resume do nothing while %s', async (status) => {
  const game = await mount();
  game.reach(status);
  for (const action of ['pause', 'resume']) {
    game.call(action);
    expect(game.status()).toBe(status);
  }
});

test('only focus moves the focus into the game', async () => {
  const game = await mount();
  for (const action of ['start', 'pause', 'resume', 'restart', 'quit']) {
    game.call(action);
    expect(document.body).toHaveFocus();
  }
  game.call('focus');
  expect(game.root).toContainElement(document.activeElement);
});

test('the state cannot be written to, and play goes on after it is read', async () => {
  const game = await mount();
  game.call('start');
  expect(() => (game.state().balls[0].x = 0)).toThrow(TypeError);
  runFrames(3);
  expect(game.state().tick).toBe(3);
});

test('setOptions changes the named options and leaves the others', async () => {
  const game = await mount({ defaultOptions: { aiPaddle: true, muncher: true } });
  game.call('setOptions', { muncher: false, windBlock: true });
  expect(game.optionsOn()).toEqual(['aiPaddle', 'windBlock']);
});

test('defaultOptions is read once', async () => {
  const game = await mount({ defaultOptions: { aiPaddle: true } });
  game.setProps({ defaultOptions: { muncher: true } });
  game.call('start');
  expect(game.optionsOn()).toEqual(['aiPaddle']);
});

test('restart keeps the options and takes the next seed of the series', async () => {
  const options = { pointsBlocks: true };
  const game = await mount();
  game.call('setOptions', options);
  for (const seed of [7, seedAfter(7), seedAfter(seedAfter(7))]) {
    game.call('restart');
    expect(game.state()).toEqual(arkapong.create({ seed, options }));
    runFrames(10);
  }
});

test('a new seed, size and difficulty wait for the next game', async () => {
  const setup = { seed: 9, columns: 60, rows: 30, difficulty: 'hard' };
  const game = await mount();
  game.call('start');
  game.setProps(setup);
  expect(game.state()).toEqual(arkapong.create({ seed: 7 }));
  game.call('restart');
  expect(game.state()).toEqual(arkapong.create(setup));
});
