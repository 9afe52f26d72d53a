import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { Fragment, StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { arkapong } from '../../src/engine.js';
import { runFrames, runUntil } from './frames.js';
import { button, dialog, mount } from './mount.js';

test('without the focus, the autopilot plays under a hint, unscored and untold', async () => {
  const told = vi.fn();
  const game = await mount({ autoStart: undefined, onScoreChange: told, onStatusChange: told });
  runUntil(() => game.state().score > 0, 250);
  expect(game.status()).toBe('ready');
  expect(screen.getByText('Click or tap to play')).toBeVisible();
  expect(screen.getByText('Score').nextSibling.textContent).toBe('0');
  expect(told).not.toHaveBeenCalled();
});

test.each([
  ['a click', () => user.click(screen.getByRole('img', { name: /arena/ }))],
  ['Tab and Enter', () => user.keyboard('{Tab}{Enter}')],
])('%s takes over from the autopilot with a new game', async (_, arrive) => {
  const game = await mount({ autoStart: true });
  runFrames(30);
  await arrive();
  expect(game.status()).toBe('playing');
  expect(game.state()).toEqual(arkapong.create({ seed: 7 }));
});

test.each([
  ['plainly', Fragment],
  ['in StrictMode', StrictMode],
])('mounted %s with the focus, the player’s game is under way at once', async (_, wrapper) => {
  const onStatusChange = vi.fn();
  const game = await mount({ autoStart: true, autoFocus: true, onStatusChange }, wrapper);
  expect(game.state()).toEqual(arkapong.create({ seed: 7 }));
  expect(onStatusChange.mock.calls).toEqual([[{ game: 'arkapong', status: 'playing' }]]);
  runFrames(4);
  expect(game.state().tick).toBe(4);
});

test('the autopilot can be paused without starting a game', async () => {
  const game = await mount({ autoStart: true });
  runFrames(5);
  await user.click(button('Pause'));
  runFrames(5);
  expect([game.status(), game.state().tick]).toEqual(['ready', 5]);
});

test('turned off, the title screen waits even with the focus', async () => {
  const game = await mount({ autoFocus: true });
  runFrames(5);
  expect(dialog('Arkapong')).toBeVisible();
  expect([game.status(), game.state().tick]).toEqual(['ready', 0]);
});
