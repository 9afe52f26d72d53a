import { act, render, screen, waitFor, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { createRef, useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { Arcade } from '../../src/arcade.js';
import { useGame, useGameState } from '../../src/index.js';
import { createRecorder } from '../../src/replay.js';
import * as Roll from '../../src/roll-a-ball.js';
import { runFrames } from './frames.js';
import { button, mount, mountParts, sheetLoaded } from './mount.js';

const noButton = (name) => expect(screen.queryByRole('button', { name })).toBeNull();

describe('controlled options', () => {
  test('a switch or the ref only asks, and the prop decides', async () => {
    const onOptionsChange = vi.fn();
    const game = await mount({ options: { muncher: true }, onOptionsChange });
    game.reach('playing');
    await user.keyboard('1');
    game.call('setOptions', { muncher: false });
    expect(game.optionsOn()).toEqual(['muncher']);
    expect(onOptionsChange.mock.calls.flat()).toMatchObject([
      { game: 'arkapong', options: { aiPaddle: true, muncher: true, windBlock: false } },
      { options: { aiPaddle: false, muncher: false } },
    ]);

    runFrames(5);
    game.setProps({ options: { windBlock: true } });
    expect([game.optionsOn(), game.state().tick]).toEqual([['windBlock'], 5]);
    game.call('restart');
    expect(game.optionsOn()).toEqual(['windBlock']);
    expect(onOptionsChange).toHaveBeenCalledTimes(2);
  });

  test('two calls in a row add up', async () => {
    const onOptionsChange = vi.fn();
    const game = await mount({ options: {}, onOptionsChange });
    game.call('setOptions', { aiPaddle: true });
    game.call('setOptions', { muncher: true });
    expect(onOptionsChange.mock.lastCall).toMatchObject([
      { options: { aiPaddle: true, muncher: true } },
    ]);
  });
});

test('onSettingsChange tells of this game’s changes, and not of another’s or of the props', async () => {
  const [mine, other] = [vi.fn(), vi.fn()];
  await mount({ onSettingsChange: other });
  const game = await mount({ onSettingsChange: mine });
  game.setProps({ theme: 'contrast' });
  await user.click(button('Settings', game.root));
  await sheetLoaded();
  for (const name of ['Hard', 'Hard', 'Reset settings']) await user.click(button(name, game.root));
  await user.keyboard('m');
  expect(mine.mock.calls.flat()).toMatchObject([
    { game: 'arkapong', settings: { difficulty: 'hard', theme: 'contrast', muted: false } },
    { settings: { difficulty: 'normal' } },
    { settings: { muted: true } },
  ]);
  expect(other).not.toHaveBeenCalled();
});

test('locks take their controls out of Settings, the panel and the tips', async () => {
  const game = await mount({ locked: ['difficulty', 'theme', 'keys', 'options'] });
  expect(game.root).not.toHaveTextContent(/options/i);
  await user.click(button('Settings'));
  await sheetLoaded();
  for (const name of ['Hard', 'Light', /^Up/]) noButton(name);
  expect(screen.queryByLabelText('Accent colour')).toBeNull();
  expect(screen.getByText('Reduced effects')).toBeVisible();
});

describe('a site’s table', () => {
  const scores = Array.from({ length: 12 }, (_, at) => ({
    id: at,
    name: `<b>${at}</b>`,
    score: 900 - at,
  }));
  const rowsShown = () => within(screen.getByRole('list')).getAllByRole('listitem');

  test('stands in for the device’s, as text, and asks for no nickname', async () => {
    const game = await mount({ scores, defaultOptions: { pointsBlocks: true } });
    await user.click(button('High scores'));
    await sheetLoaded();
    expect(rowsShown()).toHaveLength(12);
    expect(rowsShown()[0]).toHaveTextContent('1<b>0</b>900');
    expect(game.root.querySelector('[data-stat=best]')).toHaveTextContent('900');
    game.reach('playing');
    await user.keyboard('{ArrowUp}');
    game.lose();
    expect(rowsShown()).toHaveLength(10);
    expect(game.root).not.toHaveTextContent(/Nickname|Keep scores|New best/);
  });
});

test('a slot that throws is left out and reported, and the game plays', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const Broken = () => JSON.parse('{');
  const onError = vi.fn();
  const game = await mount({ slots: { title: <Broken /> }, onError });
  game.setProps({ slots: { title: <Broken /> } });
  expect(onError.mock.calls.flat()).toMatchObject([{ error: expect.any(SyntaxError) }]);
  await user.click(button('New game'));
  expect(game.status()).toBe('playing');
});

describe('the hooks', () => {
  function Watcher({ useValue, onRender }) {
    onRender(useValue());
    return null;
  }

  test.each([
    ['useGameState', () => useGameState(({ tick }) => Math.floor(tick / 4))],
    ['useGame over getState', () => useGame((game) => Math.floor(game.getState().tick / 4))],
  ])('%s follows the ticks, and renders only on a change', async (_, useValue) => {
    const onRender = vi.fn();
    const game = await mountParts(<Watcher useValue={useValue} onRender={onRender} />);
    game.call('start');
    onRender.mockClear();
    runFrames(13);
    expect(onRender.mock.calls.flat()).toEqual([1, 2, 3]);
  });

  test('Roll a Ball’s useGame has the mode, the yard and the clock', async () => {
    const onRender = vi.fn();
    const useValue = () => Roll.useGame(({ mode, level, ticksLeft }) => [mode, level, ticksLeft]);
    render(
      <Roll.RollABall mode="party" level={4}>
        <Watcher useValue={useValue} onRender={onRender} />
        <Roll.InfoPanel />
      </Roll.RollABall>,
    );
    await waitFor(() => expect(onRender).toHaveBeenLastCalledWith(['party', 4, 2700]), {
      timeout: 20_000,
    });
  });
});

describe('the arcade’s game', () => {
  const shown = () => document.querySelector('[data-game]').dataset.game;
  const expectShown = (name) => screen.findByRole('application', { name }, { timeout: 20_000 });

  test('is the site’s to choose: a poster and the way back only ask', async () => {
    const onGameChange = vi.fn();
    const { rerender } = render(<Arcade game={null} onGameChange={onGameChange} />);
    await user.click(button('Arkapong'));
    expect(shown()).toBe('arcade');
    rerender(<Arcade game="maze-chase" onGameChange={onGameChange} />);
    await expectShown('Maze Chase');
    await user.click(button('All games'));
    expect(shown()).toBe('maze-chase');
    rerender(<Arcade game="arkapong" onGameChange={onGameChange} />);
    await expectShown('Arkapong');
    expect(onGameChange.mock.calls.flat()).toEqual([{ game: 'arkapong' }, { game: null }]);
  });

  test('follows a site that agrees, with the focus', async () => {
    function Site() {
      const [game, setGame] = useState(null);
      return <Arcade game={game} onGameChange={({ game }) => setGame(game)} />;
    }
    render(<Site />);
    await user.click(button('Maze Chase'));
    await expectShown('Maze Chase');
    await user.click(button('All games'));
    expect(screen.getByRole('application', { name: 'Arcade' })).toHaveFocus();
  });

  test('holds against a replay of another game and against start(), with no way back', async () => {
    const ref = createRef();
    const replay = createRecorder('roll-a-ball').encode();
    render(<Arcade ref={ref} game="maze-chase" replay={replay} />);
    act(() => ref.current.start());
    await expectShown('Maze Chase');
    expect(screen.getByRole('dialog', { name: 'Maze Chase' })).toBeVisible();
    noButton('All games');
  });

  test('is asked for by a replay, and by nothing else as a game loads', async () => {
    const [ref, onGameChange] = [createRef(), vi.fn()];
    const replay = createRecorder('roll-a-ball').encode();
    render(<Arcade ref={ref} game="maze-chase" replay={replay} onGameChange={onGameChange} />);
    act(() => ref.current.start());
    await expectShown('Maze Chase');
    expect(onGameChange.mock.calls.flat()).toEqual([{ game: 'roll-a-ball' }]);
  });

  test('is refused if there is no such game', () => {
    const onError = vi.fn();
    render(<Arcade game="chess" onError={onError} />);
    expect(screen.getByRole('alert')).toHaveTextContent(
      'game must be one of arkapong, maze-chase, roll-a-ball',
    );
    expect(onError).toHaveBeenCalledOnce();
  });
});
