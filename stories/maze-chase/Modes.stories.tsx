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

/** Three minutes for a high score, with a train of bats behind. */
export const Rush: Story = {
  args: { mode: 'rush' },
  parameters: { scene: { ticks: 2400 } },
  play: showsText('Train'),
};

/** Two to four players. Whoever catches the firefly becomes it. */
export const Hunt: Story = {
  args: { mode: 'hunt' },
  parameters: { scene: { ticks: 600 } },
  play: hasStatus('playing'),
};

/** `defaultPlayers` sets how many seats the title screen begins with. */
export const HuntForTwo: Story = {
  args: { mode: 'hunt', defaultPlayers: 2 },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: '2', pressed: true })).toBeVisible();
  },
};
