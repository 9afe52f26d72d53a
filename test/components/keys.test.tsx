import user from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { OPTION_NAMES } from '../../src/game/arkapong/options.js';
import { runFrames, runUntil } from './frames.js';
import { dialog, mount, mountParts } from './mount.js';

describe.each(['ready', 'playing', 'paused', 'over'])('while %s', (status) => {
  test('R starts a new game with the same options', async () => {
    const game = await mount({ defaultOptions: { curvedPaddles: true } });
    game.reach(status);
    runFrames(3);
    await user.keyboard('3r');
    expect(game.status()).toBe('playing');
    expect(game.state()).toMatchObject({ tick: 0, score: 0, lives: 3 });
    expect(game.optionsOn()).toEqual(['curvedPaddles', 'pointsBlocks']);
  });

  test('Q shows the title screen', async () => {
    const game = await mount();
    game.reach(status);
    await user.keyboard('q');
    expect(game.status()).toBe('ready');
    expect(dialog('Arkapong')).toBeVisible();
  });

  test('each digit flips its option, and the status stays', async () => {
    const game = await mount();
    game.reach(status);
    for (const [index, name] of OPTION_NAMES.entries()) {
      await user.keyboard(`${index + 1}`);
      expect(game.optionsOn()).toEqual([name]);
      await user.keyboard(`${index + 1}`);
    }
    expect(game.optionsOn()).toEqual([]);
    expect(game.status()).toBe(status);
  });
});

test('0 turns all options on, or off if all are on', async () => {
  const game = await mount({ defaultOptions: { muncher: true } });
  game.reach('playing');
  await user.keyboard('0');
  expect(game.optionsOn()).toEqual(OPTION_NAMES);
  await user.keyboard('0');
  expect(game.optionsOn()).toEqual([]);
});

test.each(['p', '{Escape}'])('%s pauses and resumes', async (key) => {
  const game = await mount();
  game.reach('playing');
  await user.keyboard(key);
  expect(game.status()).toBe('paused');
  await user.keyboard(key);
  runUntil(() => game.state().tick > 0);
  expect(game.status()).toBe('playing');
});

test.each([
  ['ArrowUp', -1],
  ['KeyW', -1],
  ['ArrowDown', 1],
  ['KeyS', 1],
])('%s moves the paddle', async (code, way) => {
  const game = await mount();
  game.reach('playing');
  const { y } = game.state().paddles.right;
  await user.keyboard(`[${code}>]`);
  runFrames(5);
  expect(Math.sign(game.state().paddles.right.y - y)).toBe(way);
});

test('keys typed outside the game do not reach it', async () => {
  const game = await mount();
  await user.keyboard('1r');
  expect([game.status(), game.optionsOn()]).toEqual(['ready', []]);
});

test('a text field inside the game keeps its keys', async () => {
  const game = await mountParts(<input />);
  const field = game.root.querySelector('input');
  await user.type(field, '1r');
  expect([field.value, game.status(), game.optionsOn()]).toEqual(['1r', 'ready', []]);
});

test('a click elsewhere pauses the game', async () => {
  const game = await mount();
  game.reach('playing');
  await user.click(document.body);
  expect(game.status()).toBe('paused');
});
