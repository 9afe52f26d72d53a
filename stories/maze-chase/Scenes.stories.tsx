import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { DefaultLayout } from '../../src/components/parts/DefaultLayout.js';
import { MazeChase } from '../../src/maze-chase.js';
import { expectStatus, keyOf } from '../support.js';
import { MazeEditor } from './MazeEditor.js';
import { mazeMeta, SMALL_MAZE, staged, VICTORY } from './staged.js';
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

/** Type a maze and play it. The engine's `create` says what is wrong, and where. */
export const YourOwnMaze: Story = {
  args: { maze: SMALL_MAZE, lastLevel: 1 },
  render: (props) => <MazeEditor key={keyOf(props)} {...props} />,
  async play({ canvas, canvasElement, userEvent }) {
    const editor = canvas.getByRole('textbox', { name: 'Your maze' });
    await userEvent.type(editor, 'x', { initialSelectionStart: 16, initialSelectionEnd: 17 });
    await expect(editor).toHaveAccessibleDescription(/line 2, column 3: "x" is not a tile/);
    await expect(canvasElement.querySelector('mark')).toHaveStyle({ top: '24px' });

    await userEvent.keyboard('{Backspace}o');
    await expect(editor).toBeValid();
    await userEvent.click(await canvas.findByRole('button', { name: 'New game' }));
    await expectStatus(canvasElement, 'playing');
    await userEvent.click(canvas.getByRole('button', { name: 'Quit' }));
  },
};

export const Help: Story = { render: staged({ status: 'ready', sheet: 'help' }) };

export const Victory: Story = {
  render: staged(VICTORY),
  async play({ canvas }) {
    await expect(await canvas.findByRole('dialog', { name: 'You win!' })).toHaveTextContent('4210');
  },
};
