import { screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { useGame } from '../../src/index.js';
import { runFrames, runUntil } from './frames.js';
import { mount } from './mount.js';

const Host = ({ children }) => (
  <main>
    <h1>The site</h1>
    {children}
  </main>
);

const findAlert = () => screen.findByRole('alert', {}, { timeout: 30_000 });

test.each([
  ['columns', 5, /columns must be a whole number from 32 to 200, but is 5/],
  ['rows', 20.5, /rows must be a whole number from 18 to 120, but is 20.5/],
  ['seed', NaN, /seed must be a finite number, but is NaN/],
  ['difficulty', 'brutal', /difficulty must be one of easy, normal, hard, but is "brutal"/],
  ['theme', 'pink', /theme must be one of dark, light, .*but is "pink"/],
  ['autoStart', 'yes', /autoStart must be true or false, but is "yes"/],
  ['autoFocus', 1, /autoFocus must be true or false, but is 1/],
  ['defaultOptions', { turbo: true }, /defaultOptions must be one of aiPaddle, .*but is "turbo"/],
  ['keys', { up: 'w' }, /keys.up must be a list of key codes .*but is "w"/],
  ['messages', { score: 3 }, /messages.score must be text, but is 3/],
])('a bad %s is explained, tickets the page, and can be mended', async (name, value, message) => {
  const onError = vi.fn();
  const game = await mount({ [name]: value, onError }, Host);
  expect(screen.getByRole('alert')).toHaveTextContent(message);
  expect(onError.mock.calls).toEqual([[{ game: 'arkapong', error: expect.any(Error) }]]);
  expect(onError.mock.calls[0][0].error.message).toMatch(message);
  expect(screen.getByText('The site')).toBeVisible();
  game.call('start');
  expect(game.status()).toBe('ready');

  game.setProps({ [name]: undefined });
  game.call('start');
  runFrames(3);
  expect(screen.queryByRole('alert')).toBeNull();
  expect([game.status(), game.state().tick]).toEqual(['playing', 3]);
});

test('a prop that goes bad in play holds the game until it is mended', async () => {
  const game = await mount();
  game.call('start');
  runFrames(5);
  game.setProps({ theme: 'pink' });
  game.call('resume');
  runFrames(5);
  expect([game.status(), game.state().tick]).toEqual(['paused', 5]);
  game.setProps({ theme: 'light' });
  game.call('resume');
  runUntil(() => game.state().tick !== 5);
  expect(game.state().tick).toBe(6);
});

test('a bad setOptions is told, and play goes on', async () => {
  const onError = vi.fn();
  const game = await mount({ onError });
  game.call('start');
  game.call('setOptions', { aiPaddle: true, muncher: 'yes' });
  expect(onError.mock.calls[0][0].error.message).toMatch(/muncher must be true or false/);
  expect([game.status(), game.optionsOn()]).toEqual(['playing', []]);
});

describe('a child that throws', () => {
  function Fragile({ breaksWhen }) {
    if (useGame((game) => game.status) === breaksWhen) throw new Error('My part broke');
    return <p>My part</p>;
  }

  async function broken(breaksWhen) {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const onError = vi.fn();
    const game = await mount({ onError, children: <Fragile breaksWhen={breaksWhen} /> }, Host);
    if (breaksWhen === 'playing') game.call('start');
    await findAlert();
    return { game, onError };
  }

  test.each(['ready', 'playing'])(
    'while %s stops the game and tickets the page',
    async (status) => {
      const { game, onError } = await broken(status);
      runFrames(5);
      expect(screen.getByRole('alert')).toHaveTextContent('My part broke');
      expect(onError).toHaveBeenCalledOnce();
      expect(game.state().tick).toBe(0);
      expect(screen.getByText('The site')).toBeVisible();
    },
  );

  test.each(['ready', 'playing'])('while %s comes back when mended, and plays', async (status) => {
    const { game, onError } = await broken(status);
    game.setProps({ children: <Fragile /> });
    expect(screen.getByText('My part')).toBeVisible();
    expect(screen.queryByRole('alert')).toBeNull();
    game.call('start');
    runUntil(() => game.state().tick > 0);
    expect(game.status()).toBe('playing');
    expect(onError).toHaveBeenCalledOnce();
  });

  test('is tried again when a setting changes', async () => {
    const { game } = await broken('ready');
    game.setProps({ children: <Fragile />, seed: 8 });
    expect(screen.getByText('My part')).toBeVisible();
    expect(screen.queryByRole('alert')).toBeNull();
  });
});
