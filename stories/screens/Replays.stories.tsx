import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Arkapong } from '../../src/index.js';
import { MazeChase } from '../../src/maze-chase.js';
import sample from '../../test/fixtures/replays/arkapong.classic.json';
import { gameMeta } from '../arkapong/staged.js';

export default {
  ...gameMeta,
  title: 'Screens/Replays and the daily game',
  component: Arkapong,
} satisfies Meta<typeof Arkapong>;

type Story = StoryObj<typeof Arkapong>;

const PATIENT = { timeout: 20_000 };

/** `replay` takes the text that `onGameOver` gave, or a link that holds it. */
export const Replay: Story = {
  args: { replay: sample.replay },
  async play({ canvas }) {
    await expect(await canvas.findByRole('slider', { name: 'Position' }, PATIENT)).toBeEnabled();
  },
};

/** With `shareUrl`, Share offers a link beside the file and the text. */
export const ShareUrl: Story = {
  args: { replay: sample.replay, shareUrl: 'https://games.example/play' },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Share' }, PATIENT));
    await expect(
      await canvas.findByRole('button', { name: 'Copy the link' }, PATIENT),
    ).toBeVisible();
  },
};

export const DamagedReplay: Story = {
  args: { replay: sample.replay.slice(0, 100) },
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert', {}, PATIENT)).toHaveTextContent('damaged');
  },
};

/** One game for everyone, from midnight to midnight UTC. */
export const Daily: Story = {
  render: ({ storageKey, theme }) => (
    <MazeChase mode="daily" storageKey={storageKey} theme={theme} />
  ),
  async play({ canvas }) {
    await expect(await canvas.findByText(/^Daily game · /)).toBeVisible();
  },
};
