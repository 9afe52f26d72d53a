import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Arcade } from '../../src/arcade.js';

export default {
  title: 'Arcade',
  component: Arcade,
  args: { onGameOver: fn(), onError: fn() },
} satisfies Meta<typeof Arcade>;

type Story = StoryObj<typeof Arcade>;

export const Picker: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Roll a Ball' })).toBeVisible();
  },
};

/** A game is fetched when it is chosen, and has a way back. */
export const WithAGameChosen: Story = {
  args: { muted: true },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Maze Chase' }));
    await expect(await canvas.findByRole('dialog', { name: 'Maze Chase' })).toBeVisible();
    await expect(canvas.getByRole('button', { name: 'All games' })).toBeVisible();
  },
};

/** With `game`, the site says what is on show. A player's choice only calls `onGameChange`. */
export const Controlled: Story = {
  args: { game: 'maze-chase', muted: true, onGameChange: fn() },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'All games' }));
    await expect(args.onGameChange).toHaveBeenCalledWith({ game: null });
    await expect(canvas.getByRole('dialog', { name: 'Maze Chase' })).toBeVisible();
  },
};
