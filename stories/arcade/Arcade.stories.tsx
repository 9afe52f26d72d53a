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
