import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { optionsWhere } from '../../src/game/arkapong/options.js';
import { ArenaGrid } from '../../src/index.js';
import { expectStatus } from '../support/expectations.js';
import { partMeta, placingStories, type PartArgs } from '../support/partMeta.js';

const meta = partMeta('ArenaGrid', ArenaGrid);

export default {
  ...meta,
  title: 'Parts/ArenaGrid',
  component: ArenaGrid,
  parameters: { ...meta.parameters },
} as Meta;

type Story = StoryObj<PartArgs>;

const busy = { defaultOptions: optionsWhere(() => true), ticks: 300 };

export const Playing: Story = { args: busy };

export const TitleScreen: Story = {
  args: { status: 'ready' },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'New game' })).toBeVisible();
  },
};

/** Under `autoStart`, the autopilot plays until the game has the focus. */
export const Autopilot: Story = {
  args: { autoStart: true },
  async play({ canvas }) {
    await expect(await canvas.findByText('Click or tap to play')).toBeVisible();
  },
};

export const Paused: Story = {
  args: { ...busy, status: 'paused' },
  async play({ canvas }) {
    await expect(await canvas.findByRole('dialog', { name: 'Paused' })).toBeVisible();
  },
};

/** It counts down before play goes on. */
export const Resuming: Story = {
  args: Paused.args,
  parameters: { presses: ['Resume'] },
  async play({ canvas, canvasElement }) {
    await expect(await canvas.findByRole('timer')).toBeVisible();
    await expectStatus(canvasElement, 'playing');
  },
};

/** The result is `GameOverDialog`'s to show. */
export const Over: Story = { args: { ...busy, status: 'over', state: { balls: [], lives: 0 } } };

export const AsCharacters: Story = { args: { ...busy, theme: 'terminal' } };

const placing = placingStories();

export const ClassName = placing.className;
export const Style = placing.style;
