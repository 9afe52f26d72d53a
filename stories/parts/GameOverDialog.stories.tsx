import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';

import { GameOverDialog } from '../../src/index.js';
import { expectStatus, partMeta, type PartArgs } from '../support.js';

export default {
  ...partMeta,
  title: 'Parts/GameOverDialog',
  component: GameOverDialog,
  render: () => <GameOverDialog />,
  args: { ...partMeta.args, status: 'over', state: { score: 128, lives: 0 } },
  // With no arena, nothing else gives the game a height.
  parameters: { gameStyle: { height: 360 } },
} as Meta;

type Story = StoryObj<PartArgs>;

export const Open: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('dialog', { name: 'Game over' })).toHaveTextContent('128');
  },
};

export const NoScore: Story = { args: { state: { score: 0, lives: 0 } } };

/** It shows nothing until the game is over. */
export const Closed: Story = {
  args: { status: 'playing', state: {} },
  async play({ canvas, canvasElement }) {
    await expectStatus(canvasElement, 'playing');
    await expect(canvas.queryByRole('dialog')).toBeNull();
  },
};

export const Restarting: Story = {
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Restart' }));
    await expectStatus(canvasElement, 'playing');
  },
};

export const Quitting: Story = {
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Quit' }));
    await expectStatus(canvasElement, 'ready');
  },
};
