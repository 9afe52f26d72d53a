import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { DefaultLayout } from '../../src/components/screens/DefaultLayout.js';
import { MazeChase, type MazeChaseState } from '../../src/maze-chase.js';
import { hasStatus, showsDialog } from '../support/expectations.js';
import { keyOf } from '../support/gameMeta.js';
import { mazeMeta, VICTORY } from './meta.js';
import { Targets } from './Targets.js';

/** Moments that a player reaches by playing, so their code is only the game. */
export default {
  ...mazeMeta,
  title: 'Maze Chase/Scenes',
  component: MazeChase,
  parameters: { ...mazeMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof MazeChase>;

/** Each bat's character is the tile that it heads for. The lines are drawn for this story alone. */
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

/** A star frightens the bats, which can then be caught. */
export const Frightened: Story = {
  parameters: {
    scene: {
      ticks: 5000,
      until: ({ events }: MazeChaseState) => events.some(({ type }) => type === 'pellet'),
    },
  },
  play: hasStatus('playing'),
};

/** `messages` names the bats too. */
export const Help: Story = {
  args: { messages: { 'maze-chase.flanker': 'Captain Fang' } },
  parameters: { presses: ['Help'] },
  play: showsDialog('Help', 'Captain Fang'),
};

export const Victory: Story = {
  parameters: { scene: VICTORY },
  play: showsDialog('You win!', '4210'),
};

/** After the victory, the next level. */
export const PlayingOn: Story = {
  args: { lastLevel: 1 },
  parameters: { scene: VICTORY, presses: ['Play on'] },
  play: ({ canvasElement }) =>
    waitFor(() =>
      expect(canvasElement.querySelector('[data-stat$=level]')).toHaveTextContent('Level2'),
    ),
};
