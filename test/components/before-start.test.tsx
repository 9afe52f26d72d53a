import { act, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { runUntil } from './frames.js';
import { button, dialog, mount } from './mount.js';

test('false keeps the title screen, for the player and for the ref', async () => {
  const onBeforeStart = vi.fn(() => false);
  const game = await mount({ onBeforeStart });
  await user.click(button('New game'));
  game.call('start');
  expect(game.status()).toBe('ready');
  expect(onBeforeStart.mock.calls).toEqual(Array(2).fill([{ game: 'arkapong', mode: 'classic' }]));
});

test('a promise holds the start, and its seed is played', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const onGameOver = vi.fn();
  const game = await mount({ onBeforeStart: () => promise, onGameOver });
  await user.click(button('New game'));
  expect(game.status()).toBe('ready');
  await act(async () => resolve({ seed: 2031 }));
  await waitFor(() => expect(game.status()).toBe('playing'));
  game.lose();
  expect(onGameOver).toHaveBeenCalledWith(expect.objectContaining({ seed: 2031 }));
});

test('an answer that comes after a quit starts nothing', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const game = await mount({ onBeforeStart: () => promise });
  game.call('start');
  game.call('quit');
  await act(async () => resolve(true));
  expect(game.status()).toBe('ready');
});

test.each([
  ['rejects', () => Promise.reject(new Error('No coins'))],
  ['gives a bad seed', () => ({ seed: 'seven' })],
])('one that %s starts nothing, and the site hears why', async (_, onBeforeStart) => {
  const onError = vi.fn();
  const game = await mount({ onBeforeStart, onError });
  game.call('start');
  await waitFor(() => expect(onError).toHaveBeenCalledOnce());
  expect(game.status()).toBe('ready');
});

test('lives and seconds show on the panel, and the result says that time is up', async () => {
  const game = await mount({ lives: 2, seconds: 1 });
  game.reach('playing');
  expect(game.root.querySelectorAll('[data-stat=lives] svg')).toHaveLength(2);
  expect(screen.getByText('0:01')).toBeVisible();
  runUntil(() => game.status() === 'over');
  expect(dialog('Time is up')).toBeVisible();
});
