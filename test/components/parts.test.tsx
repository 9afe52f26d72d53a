import { render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { ArenaGrid, GameOverDialog, InfoPanel, OptionsPanel, Toolbar } from '../../src/index.js';
import { runFrames, runUntil } from './frames.js';
import { button, dialog, mount, mountParts } from './mount.js';

describe('InfoPanel', () => {
  test('shows the score and the lives', async () => {
    const game = await mountParts(<InfoPanel />);
    game.stage({ state: { score: 42, lives: 2 } });
    expect(screen.getByText('Score').nextSibling.textContent).toBe('42');
    expect(screen.getByText('Lives').nextSibling.textContent).toBe('2');
  });

  test('names the options that are on, and the wind', async () => {
    const game = await mountParts(<InfoPanel />);
    expect(game.root).toHaveTextContent('Basic game');
    game.call('setOptions', { aiPaddle: true, windBlock: true });
    game.edit({ wind: 'up' });
    const badges = screen.getAllByRole('img').map((badge) => badge.ariaLabel);
    expect(badges).toEqual(['AI paddle', 'Wind', 'Wind upward']);
    expect(game.root).not.toHaveTextContent('Basic game');
  });
});

describe('ArenaGrid', () => {
  test('starts a game from its title screen, and keeps the focus', async () => {
    const game = await mountParts(<ArenaGrid />);
    await user.click(button('New game'));
    expect(game.status()).toBe('playing');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(game.root).toHaveFocus();
  });

  test('resumes from its pause screen', async () => {
    const game = await mountParts(<ArenaGrid />);
    game.reach('paused');
    await user.click(button('Resume', dialog('Paused')));
    runUntil(() => game.state().tick > 0);
    expect(game.status()).toBe('playing');
    expect(dialog('Paused')).toBeNull();
  });

  test('draws a new picture as the ball moves', async () => {
    const game = await mountParts(<ArenaGrid />);
    game.reach('playing');
    const before = game.root.querySelector('canvas').toDataURL();
    runFrames(10);
    expect(game.root.querySelector('canvas').toDataURL()).not.toBe(before);
  });

  test('takes the shape of its columns and rows', async () => {
    await mountParts(<ArenaGrid />, { columns: 60, rows: 20 });
    const { width, height } = screen.getByRole('img', { name: /arena/ }).getBoundingClientRect();
    expect(width / height).toBeCloseTo(3, 1);
  });
});

describe('OptionsPanel', () => {
  test('switches an option on and off', async () => {
    const game = await mountParts(<OptionsPanel />);
    await user.click(button('Muncher'));
    expect(game.optionsOn()).toEqual(['muncher']);
    expect(button('Muncher').ariaPressed).toBe('true');
    await user.click(button('Muncher'));
    expect(game.optionsOn()).toEqual([]);
    expect(button('Muncher').ariaPressed).toBe('false');
  });

  test('shows All as pressed only while every option is on', async () => {
    await mountParts(<OptionsPanel />);
    await user.click(button('All'));
    expect(screen.getAllByRole('button', { pressed: true })).toHaveLength(9);
    await user.click(button('Wind'));
    expect(button('All').ariaPressed).toBe('false');
  });

  test('hands the keyboard to the game after a click', async () => {
    const game = await mountParts(<OptionsPanel />);
    game.call('start');
    await user.click(button('Wind'));
    await user.keyboard(' ');
    expect(game.root).toHaveFocus();
    expect(game.optionsOn()).toEqual(['windBlock']);
  });
});

describe('GameOverDialog', () => {
  test.each(['ready', 'playing', 'paused'])('is closed while %s', async (status) => {
    (await mountParts(<GameOverDialog />)).stage({ status });
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test.each([
    ['Restart', 'playing'],
    ['Quit', 'ready'],
  ])('shows the score until %s is pressed', async (name, status) => {
    const game = await mountParts(<GameOverDialog />);
    game.stage({ status: 'over', state: { score: 128 } });
    expect(dialog('Game over')).toHaveTextContent('128');
    await user.click(button(name));
    expect(game.status()).toBe(status);
    expect(dialog('Game over')).toBeNull();
  });

  test('takes the focus from the game', async () => {
    (await mount()).reach('over');
    expect(dialog('Game over')).toContainElement(document.activeElement);
  });

  test('leaves the focus with the page', async () => {
    const game = await mount();
    const field = render(<input />).getByRole('textbox');
    field.focus();
    game.call('start');
    game.lose();
    expect(field).toHaveFocus();
  });
});

describe('Toolbar', () => {
  test('pauses, resumes, restarts and quits', async () => {
    const game = await mountParts(<Toolbar />);
    game.reach('playing');
    await user.click(button('Pause'));
    expect(game.status()).toBe('paused');
    await user.click(button('Resume'));
    runUntil(() => game.state().tick > 0);
    await user.click(button('Restart'));
    expect([game.status(), game.state().tick]).toEqual(['playing', 0]);
    await user.click(button('Quit'));
    expect(game.status()).toBe('ready');
  });

  test.each(['ready', 'over'])('has nothing to pause while %s', async (status) => {
    const game = await mountParts(<Toolbar />);
    game.stage({ status });
    await user.click(button('Pause'));
    expect(button('Pause').ariaDisabled).toBe('true');
    expect(game.status()).toBe(status);
  });

  test('names the keys that the site chose', async () => {
    await mountParts(<Toolbar />, { keys: { up: ['KeyI'], down: ['KeyK'] } });
    expect(screen.getByRole('toolbar', { name: 'Game controls' })).toHaveTextContent('I K or');
  });
});

test.each(Object.entries({ InfoPanel, ArenaGrid, OptionsPanel, Toolbar }))(
  '%s takes a class and a style',
  async (_, Part) => {
    const { root } = await mountParts(<Part className="mine" style={{ order: 3 }} />);
    expect(root.querySelector('.mine')).toHaveStyle({ order: '3' });
  },
);

test('a part outside a game says where it belongs', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => render(<InfoPanel />)).toThrow(/only inside/);
});
