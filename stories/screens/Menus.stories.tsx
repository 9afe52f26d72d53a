import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { Arkapong } from '../../src/index.js';
import { keyOf } from '../../src/store/storage/keys.js';
import { profileFor } from '../../src/features/scores/profile.js';
import { arkapongMeta } from '../arkapong/meta.js';
import type { Scene } from '../Stage.js';
import { showsButton, showsDialog } from '../support/expectations.js';
import { storageKeyOf } from '../support/storage.js';

/** Every game has these screens. A player opens them, so their code is only the game. */
export default {
  ...arkapongMeta,
  title: 'Screens/Menus',
  component: Arkapong,
  args: { autoStart: false },
  parameters: { ...arkapongMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof Arkapong>;

const NAMES = ['Mia', 'Wolfgang-Max', '', 'さくら', 'Noor', 'Léa', 'Zed 🚀', 'Ola', 'Bo', 'Kai'];
const OVER: Scene = { status: 'over', ticks: 300, state: { score: 128, lives: 0, balls: [] } };

function fillTable(story: Pick<StoryContext, 'id' | 'args'>): void {
  const { enter, rename } = profileFor(storageKeyOf(story));
  NAMES.forEach((name, place) => {
    const id = String(place);
    const notes = ['aiPaddle', 'pointsBlocks', 'muncher'].slice(place % 4);
    enter({ id, table: 'arkapong/normal', score: 240 - 23 * place, tiebreak: 0, notes, at: 0 });
    rename(id, name);
  });
}

/** A sheet has the name of the button that opens it. */
const sheet = (name: string, text: string): Story => ({
  parameters: { presses: [name] },
  play: showsDialog(name, text),
});

export const Title: Story = { play: showsDialog('Arkapong', 'New game') };

/** It is offered where `modes` has more than one. */
export const Modes: Story = { ...sheet('Modes', 'Versus'), args: { modes: 'all' } };

export const HighScoresEmpty = sheet('High scores', 'No scores yet.');

export const HighScoresFull: Story = {
  parameters: { presses: ['High scores'] },
  beforeEach: fillTable,
  async play({ canvas }) {
    await expect(await canvas.findAllByRole('listitem')).toHaveLength(10);
  },
};

export const Help = sheet('Help', 'On the field');

export const Settings = sheet('Settings', 'Your data');

/** It stands in for hidden Settings, so a player can always erase what is stored. */
export const YourData: Story = { ...sheet('Your data', 'Erase'), args: { hide: ['settings'] } };

/** Every destructive action has this confirmation, which names what would be lost. */
export const Erasing: Story = {
  args: { hide: ['settings'] },
  parameters: { presses: ['Your data', 'Erase'] },
  beforeEach: fillTable,
  play: showsButton('Yes, erase'),
};

export const About = sheet('About', 'ages 3 and up');

/** With a null `storageKey`, scores and settings last for the visit, and About says so. */
export const NoStorage: Story = {
  ...sheet('About', 'stores nothing'),
  args: { storageKey: null },
};

export const Pause: Story = {
  parameters: { scene: { status: 'paused', ticks: 300 } },
  play: showsDialog('Paused', 'Resume'),
};

/** After a pause, before play goes on. */
export const Count: Story = {
  parameters: { scene: { ticks: 300, isCounting: true } },
  async play({ canvas }) {
    await expect(await canvas.findByRole('timer')).toHaveTextContent('3');
  },
};

/** In a small box, or a `bare` layout, one button opens all that has no room. */
export const Menu: Story = {
  args: { layout: 'bare' },
  parameters: { scene: { status: 'paused', ticks: 300, sheet: 'menu' } },
  play: showsDialog('Menu', 'Resume'),
};

/** The score is in the table at once, under the last nickname used. */
export const GameOver: Story = {
  parameters: { scene: OVER },
  beforeEach: fillTable,
  play: showsDialog('Game over', 'Keep scores on this device?'),
};

/** A first score. Nothing is stored before the yes. */
export const GameOverKept: Story = {
  parameters: { scene: OVER },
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
  parameters: { scene: OVER },
  beforeEach: ({ id }) => localStorage.setItem(keyOf(id, 'scores'), '{"rows": ['),
  play: showsDialog('Game over', 'Saving on this device failed'),
};
