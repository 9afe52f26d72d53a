import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { optionsWhere, type OptionName } from '../../src/game/arkapong/options.js';
import { Arkapong } from '../../src/index.js';
import { arkapongMeta } from './meta.js';

/** Classic Arkapong's eight options, which the keys 1 to 8 switch. Each game stands still until you click it. */
export default {
  ...arkapongMeta,
  title: 'Arkapong/Options',
  component: Arkapong,
  parameters: { ...arkapongMeta.parameters, scene: { ticks: 300 } },
} satisfies Meta;

type Story = StoryObj<typeof Arkapong>;

const only = (option: OptionName, name: string): Story => ({
  args: { defaultOptions: { [option]: true } },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { pressed: true, name })).toBeVisible();
    await expect(canvas.getByRole('img', { name })).toBeVisible();
  },
});

/** The computer plays a paddle in place of the left wall. */
export const AiPaddle = only('aiPaddle', 'AI paddle');

/** Paddles reflect as convex arcs. */
export const CurvedPaddles = only('curvedPaddles', 'Curves');

/** Ten small blocks to score on. */
export const PointsBlocks = only('pointsBlocks', 'Points');

/** Lengthens the paddle that last hit the ball. */
export const GrowBlock = only('growBlock', 'Grow');

/** Shortens the paddle that last hit the ball. */
export const ShrinkBlock = only('shrinkBlock', 'Shrink');

/** Makes one ball two. */
export const SplitterBlock = only('splitterBlock', 'Split');

/** Changes the wind. */
export const WindBlock: Story = {
  ...only('windBlock', 'Wind'),
  parameters: { scene: { state: { wind: 'left' } } },
};

/** Drops by to eat balls. */
export const Muncher = only('muncher', 'Muncher');

export const Everything: Story = { args: { defaultOptions: optionsWhere(() => true) } };
