import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { GameOverDialog } from '../../src/index.js';
import { expectStatus } from '../support/expectations.js';
import { partMeta, type PartArgs } from '../support/partMeta.js';

const meta = partMeta('GameOverDialog', GameOverDialog);

export default {
  ...meta,
  title: 'Parts/GameOverDialog',
  component: GameOverDialog,
  args: { ...meta.args, status: 'over', state: { score: 128, lives: 0 } },
  // With no arena, nothing else gives the game a height.
  parameters: { ...meta.parameters, gameStyle: { height: 360 } },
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

/** Restart begins a new game, which closes the dialog. */
export const Restarting: Story = {
  // What it shows is the press, which a docs page does not make.
  tags: ['!autodocs'],
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Restart' }));
    await expectStatus(canvasElement, 'playing');
  },
};

/** Quit leads to the title screen, which is `ArenaGrid`'s to show. */
export const Quitting: Story = {
  tags: ['!autodocs'],
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Quit' }));
    await expectStatus(canvasElement, 'ready');
  },
};
