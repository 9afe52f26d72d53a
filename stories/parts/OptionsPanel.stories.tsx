import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { optionsWhere } from '../../src/game/arkapong/options.js';
import { OptionsPanel } from '../../src/index.js';
import { expectStatus } from '../support/expectations.js';
import { partMeta, placingStories, type PartArgs } from '../support/partMeta.js';

const meta = partMeta('OptionsPanel', OptionsPanel);

export default {
  ...meta,
  title: 'Parts/OptionsPanel',
  component: OptionsPanel,
  parameters: { ...meta.parameters },
} as Meta;

type Story = StoryObj<PartArgs>;

export const AllOff: Story = {};

export const SomeOn: Story = { args: { defaultOptions: { aiPaddle: true, pointsBlocks: true } } };

export const AllOn: Story = {
  args: { defaultOptions: optionsWhere(() => true) },
  async play({ canvas }) {
    await expect(await canvas.findAllByRole('button', { pressed: true })).toHaveLength(9);
  },
};

/** With no room for names, each toggle keeps its symbol and key. */
export const Narrow: Story = { ...SomeOn, parameters: { gameStyle: { width: 320 } } };

/** By a click, or by the key beside the name. */
export const Switching: Story = {
  async play({ canvas, canvasElement, userEvent }) {
    await expectStatus(canvasElement, 'playing');
    await userEvent.click(canvas.getByRole('button', { name: 'Wind' }));
    await userEvent.keyboard('8');
    await expect(canvas.getByRole('button', { name: 'Wind', pressed: true })).toBeVisible();
    await expect(canvas.getByRole('button', { name: 'Muncher', pressed: true })).toBeVisible();
  },
};

const placing = placingStories();

export const ClassName = placing.className;
export const Style = placing.style;
