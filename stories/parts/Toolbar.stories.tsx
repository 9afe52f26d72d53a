import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Toolbar } from '../../src/index.js';
import { expectStatus } from '../support/expectations.js';
import { partMeta, placingStories, type PartArgs } from '../support/partMeta.js';

const meta = partMeta('Toolbar', Toolbar);

export default {
  ...meta,
  title: 'Parts/Toolbar',
  component: Toolbar,
  parameters: { ...meta.parameters },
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
  parameters: { presses: ['Pause'] },
  async play({ canvas, canvasElement }) {
    await expect(await canvas.findByRole('button', { name: 'Resume' })).toBeVisible();
    await expectStatus(canvasElement, 'ready');
  },
};

const placing = placingStories();

export const ClassName = placing.className;
export const Style = placing.style;
