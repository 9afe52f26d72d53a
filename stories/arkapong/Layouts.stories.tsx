import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Arkapong } from '../../src/index.js';
import { rootIn } from '../support/expectations.js';
import { arkapongMeta } from './meta.js';

/** A game fits any box from 280×180 up. With no height set, it takes the height that its width needs. */
export default {
  ...arkapongMeta,
  title: 'Arkapong/Layouts',
  component: Arkapong,
  args: { defaultOptions: { aiPaddle: true, pointsBlocks: true } },
  parameters: { ...arkapongMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof Arkapong>;

const arranged =
  (arrangement: string): Story['play'] =>
  ({ canvasElement }) =>
    waitFor(() => expect(rootIn(canvasElement)).toHaveAttribute('data-akp-layout', arrangement));

/** In a wide box of set height, the panels move to the sides. */
export const WideBox: Story = {
  args: { style: { width: 720, height: 330 } },
  play: arranged('sides'),
};

/** In a small one they shrink to a strip, and the rest folds into a menu. */
export const SmallBox: Story = {
  args: { style: { width: 320, height: 200 } },
  play: arranged('strip'),
};

/** In a tall one the arena turns, with the player's paddle at the bottom. */
export const TallBox: Story = {
  args: { style: { width: 320, height: 560 } },
  play: ({ canvasElement }) =>
    waitFor(() => expect(rootIn(canvasElement)).toHaveAttribute('data-akp-turned')),
};

/** The score and buttons on one thin strip, whatever the box. */
export const Compact: Story = { args: { layout: 'compact' }, play: arranged('strip') };

/** The arena and one menu button. */
export const Bare: Story = { args: { layout: 'bare' }, play: arranged('bare') };
