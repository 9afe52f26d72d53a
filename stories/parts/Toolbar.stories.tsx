import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';

import { Toolbar } from '../../src/index.js';
import { expectStatus, partMeta, type PartArgs } from '../support.js';

export default {
  ...partMeta,
  title: 'Parts/Toolbar',
  component: Toolbar,
  render: () => <Toolbar />,
} as Meta;

type Story = StoryObj<PartArgs>;

export const Playing: Story = {};

export const Paused: Story = {
  args: { status: 'paused' },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Resume' })).toBeVisible();
  },
};

const nothingToPause = (status: 'ready' | 'over'): Story => ({
  args: { status },
  async play({ canvas, canvasElement }) {
    await expectStatus(canvasElement, status);
    const pause = canvas.getByRole('button', { name: 'Pause' });
    await expect(pause).toHaveAttribute('aria-disabled', 'true');
  },
});

export const Ready = nothingToPause('ready');

export const Over = nothingToPause('over');

/** The autopilot can be paused without starting a game. */
export const AutopilotPaused: Story = {
  args: { autoStart: true },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Pause' }));
    await expect(await canvas.findByRole('button', { name: 'Resume' })).toBeVisible();
    await expectStatus(canvasElement, 'ready');
  },
};
