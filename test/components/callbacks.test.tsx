import { fireEvent, screen } from '@testing-library/react';
import { Fragment, StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { arkapong } from '../../src/engine.js';
import { runUntil } from './frames.js';
import { mount } from './mount.js';

const NAMES = ['onScoreChange', 'onStatusChange', 'onGameOver', 'onOptionsChange', 'onError'];

const loggingTo = (log) =>
  Object.fromEntries(NAMES.map((name) => [name, (detail) => log.push([name, detail])]));

describe.each([
  ['plainly', Fragment],
  ['in StrictMode', StrictMode],
])('mounted %s', (_, wrapper) => {
  test('a whole game is told once and in order', async () => {
    const game = 'arkapong';
    const options = { pointsBlocks: true };
    const scores = [];
    let state = arkapong.create({ seed: 7, options });
    while (!state.over) {
      const before = state.score;
      state = arkapong.step(state);
      if (state.score !== before) scores.push(state.score);
    }
    expect(scores).not.toEqual([]);

    const log = [];
    const mounted = await mount({ ...loggingTo(log), defaultOptions: options }, wrapper);
    mounted.call('start');
    runUntil(() => mounted.status() === 'over');
    const durationMs = Math.round((state.tick * 1000) / 60);
    expect(log).toEqual([
      ['onStatusChange', { game, status: 'playing' }],
      ...scores.map((score) => ['onScoreChange', { game, score }]),
      ['onStatusChange', { game, status: 'over' }],
      [
        'onGameOver',
        {
          game,
          score: state.score,
          won: false,
          seed: 7,
          durationMs,
          mode: 'classic',
          replay: expect.stringMatching(/^akp1_arkapong_/),
        },
      ],
    ]);
  });

  test('only a real change of options is told', async () => {
    const log = [];
    const game = await mount({ ...loggingTo(log), defaultOptions: { muncher: true } }, wrapper);
    game.call('setOptions', { muncher: true });
    game.call('setOptions', { aiPaddle: true });
    expect(log).toEqual([['onOptionsChange', { game: 'arkapong', options: game.state().options }]]);
  });

  test('a bad prop is told once', async () => {
    const onError = vi.fn();
    (await mount({ rows: 1, onError }, wrapper)).setProps({ className: 'again' });
    expect(onError).toHaveBeenCalledOnce();
  });
});

test('a restart from a callback is told after the end of the game before', async () => {
  const log = [];
  const game = await mount({
    onStatusChange({ status }) {
      log.push(status);
      if (status === 'over') game.ref.current.restart();
    },
    onGameOver: ({ seed }) => log.push(seed),
  });
  game.call('start');
  runUntil(() => log.length > 1, 250);
  expect(log).toEqual(['playing', 'over', 7, 'playing']);
});

test('the latest callback is the one called', async () => {
  const [first, second] = [vi.fn(), vi.fn()];
  const game = await mount({ onStatusChange: first });
  game.setProps({ onStatusChange: second });
  game.call('start');
  expect(first).not.toHaveBeenCalled();
  expect(second).toHaveBeenCalledOnce();
});

test('a callback that throws goes to the page’s error handling, and the rest are called', async () => {
  vi.stubGlobal('reportError', vi.fn());
  const error = new Error('The site slipped.');
  const onGameOver = vi.fn();
  const onStatusChange = () => {
    throw error;
  };
  (await mount({ onStatusChange, onGameOver })).reach('over');
  expect(reportError).toHaveBeenCalledWith(error);
  expect(onGameOver).toHaveBeenCalledOnce();
});

test('a change of mode is told once, and the first mode is not', async () => {
  const onModeChange = vi.fn();
  await mount({ modes: 'all', onModeChange });
  const patient = { timeout: 20_000 };
  for (const name of ['Modes', /^Survival/])
    fireEvent.click(await screen.findByRole('button', { name }, patient));
  await screen.findByText('Wave', {}, patient);
  expect(onModeChange.mock.calls).toEqual([[{ game: 'arkapong', mode: 'survival' }]]);
});
