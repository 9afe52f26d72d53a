import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { linkToLevel } from '../../src/components/editor/link.js';
import { LevelEditor } from '../../src/editor.js';
import { expectCall, themeControl } from '../support.js';

export default {
  title: 'Level editor',
  component: LevelEditor,
  args: { shareUrl: 'https://games.example/editor', onChange: fn() },
  argTypes: {
    theme: themeControl,
    game: { control: 'inline-radio', options: ['maze-chase', 'arkapong'] },
  },
} satisfies Meta<typeof LevelEditor>;

type Story = StoryObj<typeof LevelEditor>;

/** Paint on the grid or type in the text. The drawing is kept on the device. */
export const Mazes: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Wider' }));
    await expectCall(args.onChange, { game: 'maze-chase' });
    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }));
  },
};

export const Bricks: Story = {
  args: { game: 'arkapong' },
  async play({ canvas }) {
    await expect(canvas.getByText('Level 1 of 1')).toBeVisible();
  },
};

/** Pass the page's `location.hash` as `link`. This one has a problem, which shows at its cell. */
export const FromALink: Story = {
  args: { link: linkToLevel('', 'maze-chase', '#######\n#..P..#\n#.###.#\n#.#G#.#\n#######') },
  async play({ canvas }) {
    await expect(await canvas.findByText(/Line 4, column 4: this chaser/)).toBeVisible();
  },
};
