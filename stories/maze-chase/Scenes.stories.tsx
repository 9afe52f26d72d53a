import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { DefaultLayout } from '../../src/components/parts/DefaultLayout.js';
import { MazeChase } from '../../src/maze-chase.js';
import { keyOf } from '../support.js';
import { mazeMeta, staged, VICTORY } from './staged.js';
import { Targets } from './Targets.js';

export default {
  ...mazeMeta,
  title: 'Maze Chase/Scenes',
  component: MazeChase,
} satisfies Meta<typeof MazeChase>;

type Story = StoryObj<typeof MazeChase>;

/** Each bat's character is the tile that it heads for. Watch the autopilot, or click and play. */
export const ChasersTargets: Story = {
  args: { autoStart: true },
  render: (props) => (
    <MazeChase key={keyOf(props)} {...props}>
      <DefaultLayout />
      <Targets />
    </MazeChase>
  ),
  async play({ canvasElement }) {
    const strokes = () =>
      [...canvasElement.querySelectorAll('[data-target]')].map(
        (line) => getComputedStyle(line).stroke,
      );
    await waitFor(() => expect(new Set(strokes()).size).toBe(4));
  },
};

/** From any level that the player has reached, or that the site starts at. */
export const Practice: Story = {
  args: { mode: 'practice', level: 5 },
  render: (props) => <MazeChase key={keyOf(props)} {...props} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(
      await canvas.findByRole('button', { name: 'Levels' }, { timeout: 20_000 }),
    );
    await expect(await canvas.findByRole('button', { name: 'From level 6' })).toBeDisabled();
  },
};

export const Help: Story = { render: staged({ status: 'ready', sheet: 'help' }) };

export const Victory: Story = {
  render: staged(VICTORY),
  async play({ canvas }) {
    await expect(await canvas.findByRole('dialog', { name: 'You win!' })).toHaveTextContent('4210');
  },
};
