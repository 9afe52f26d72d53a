import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { Arkapong } from '../../src/index.js';
import { keyOf } from '../../src/store/profile/format.js';
import { profileFor } from '../../src/store/profile/profile.js';
import { gameMeta, staged } from '../arkapong/staged.js';
import type { Scene } from '../Stage.js';
import { storageKeyOf } from '../storage.js';

/** Every game has these screens. */
export default {
  ...gameMeta,
  title: 'Screens/Each screen',
  component: Arkapong,
} satisfies Meta<typeof Arkapong>;

type Story = StoryObj<typeof Arkapong>;

const NAMES = ['Mia', 'Wolfgang-Max', '', 'さくら', 'Noor', 'Léa', 'Zed 🚀', 'Ola', 'Bo', 'Kai'];
const OVER: Scene = { status: 'over', ticks: 300, state: { score: 128, lives: 0, balls: [] } };

function fillTable(story: StoryContext): void {
  const { enter, rename } = profileFor(storageKeyOf(story));
  NAMES.forEach((name, place) => {
    const id = String(place);
    const notes = ['aiPaddle', 'pointsBlocks', 'muncher'].slice(place % 4);
    enter({ id, table: 'arkapong/normal', score: 240 - 23 * place, tiebreak: 0, notes, at: 0 });
    rename(id, name);
  });
}

const screen = (scene: Scene, name: string, text: string): Story => ({
  render: staged(scene),
  async play({ canvas }) {
    await expect(await canvas.findByRole('dialog', { name })).toHaveTextContent(text);
  },
});

export const Title = screen({ status: 'ready' }, 'Arkapong', 'New game');

export const HighScoresEmpty = screen(
  { status: 'ready', sheet: 'highScores' },
  'High scores',
  'No scores yet.',
);

export const HighScoresFull: Story = {
  render: HighScoresEmpty.render,
  beforeEach: fillTable,
  async play({ canvas }) {
    await expect(await canvas.findAllByRole('listitem')).toHaveLength(10);
  },
};

export const Help = screen({ status: 'ready', sheet: 'help' }, 'Help', 'On the field');

export const Settings = screen({ status: 'ready', sheet: 'settings' }, 'Settings', 'Your data');

export const About = screen({ status: 'ready', sheet: 'about' }, 'About', 'ages 3 and up');

export const Pause = screen({ status: 'paused', ticks: 300 }, 'Paused', 'Resume');

/** After a pause, before play goes on. */
export const Count: Story = {
  render: staged({ ticks: 300, isCounting: true }),
  async play({ canvas }) {
    await expect(await canvas.findByRole('timer')).toHaveTextContent('3');
  },
};

/** The score is in the table at once, under the last nickname used. */
export const GameOver: Story = {
  ...screen(OVER, 'Game over', 'Keep scores on this device?'),
  beforeEach: fillTable,
};

/** Nothing is stored before the yes. */
export const GameOverKept: Story = {
  render: staged(OVER),
  async play({ canvas, id, userEvent }) {
    const dialog = within(await canvas.findByRole('dialog', { name: 'Game over' }));
    await userEvent.type(dialog.getByRole('textbox', { name: 'Nickname' }), 'Quinn');
    await expect(dialog.getByRole('listitem')).toHaveTextContent('Quinn');
    await expect(localStorage.getItem(keyOf(id, 'scores'))).toBeNull();
    await userEvent.click(dialog.getByRole('button', { name: 'Yes' }));
    await expect(localStorage.getItem(keyOf(id, 'scores'))).toContain('Quinn');
  },
};

/** The stored scores are damaged. A blocked or full storage shows the same. */
export const StorageTrouble: Story = {
  ...screen(OVER, 'Game over', 'Saving on this device failed'),
  beforeEach: ({ id }) => localStorage.setItem(keyOf(id, 'scores'), '{"rows": ['),
};
