import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { MazeChase } from '../../src/maze-chase.js';
import { hasStatus, showsText } from '../support/expectations.js';
import { mazeMeta } from './meta.js';

/** `mode` chooses one, and `modes` lets the player choose. A game in mid-play stands still until you click it. */
export default {
  ...mazeMeta,
  title: 'Maze Chase/Modes',
  component: MazeChase,
  parameters: { ...mazeMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof MazeChase>;

/** The default: thirteen levels, in three mazes. */
export const Classic: Story = {
  args: { mode: 'classic' },
  parameters: { scene: { ticks: 900 } },
  play: hasStatus('playing'),
};

/** From any level that the player has reached, or that the site starts at. */
export const Practice: Story = {
  args: { mode: 'practice', level: 5 },
  parameters: { presses: ['Levels'] },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'From level 6' })).toBeDisabled();
  },
};

/** One game for everyone, from midnight to midnight UTC. */
export const Daily: Story = { args: { mode: 'daily' }, play: showsText(/^Daily game · /) };
