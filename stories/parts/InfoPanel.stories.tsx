import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { optionsWhere } from '../../src/game/arkapong/options.js';
import { InfoPanel } from '../../src/index.js';
import { partMeta, placingStories, type PartArgs } from '../support/partMeta.js';

const meta = partMeta('InfoPanel', InfoPanel);

export default {
  ...meta,
  title: 'Parts/InfoPanel',
  component: InfoPanel,
  parameters: { ...meta.parameters },
} as Meta;

type Story = StoryObj<PartArgs>;

export const NewGame: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByText('Basic game')).toBeVisible();
  },
};

export const LastLife: Story = {
  args: { state: { score: 1280, lives: 1 } },
  async play({ canvas }) {
    // As the score, and as the best.
    await expect(await canvas.findAllByText('1280')).toHaveLength(2);
    await expect(canvas.getByText('Lives').parentElement).toHaveTextContent('1');
  },
};

export const NoLivesLeft: Story = { args: { status: 'over', state: { score: 46, lives: 0 } } };

export const EveryOption: Story = {
  args: { defaultOptions: optionsWhere(() => true) },
  async play({ canvas }) {
    await expect(await canvas.findAllByRole('img')).toHaveLength(8);
  },
};

export const InWind: Story = {
  args: { defaultOptions: { windBlock: true }, state: { wind: 'up' } },
  async play({ canvas }) {
    await expect(await canvas.findByRole('img', { name: 'Wind upward' })).toBeVisible();
  },
};

const placing = placingStories();

export const ClassName = placing.className;
export const Style = placing.style;
