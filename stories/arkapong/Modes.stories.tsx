import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Arkapong } from '../../src/index.js';
import { keyOf } from '../support.js';
import { gameMeta } from './staged.js';

/** Each mode is fetched when it is chosen. */
export default {
  ...gameMeta,
  title: 'Arkapong/Modes',
  component: Arkapong,
  args: { ...gameMeta.args, autoStart: false },
  argTypes: { ...gameMeta.argTypes, level: { control: 'number' }, levels: { control: 'text' } },
  render: (props) => <Arkapong key={keyOf(props)} {...props} />,
} satisfies Meta<typeof Arkapong>;

type Story = StoryObj<typeof Arkapong>;

const PATIENT = { timeout: 20_000 };

const showing =
  (text: string | RegExp): Story['play'] =>
  async ({ canvas }) => {
    await expect(await canvas.findByText(text, {}, PATIENT)).toBeVisible();
  };

/** With `modes`, a player picks one on the title screen, in Pause or after a game. */
export const Modes: Story = {
  args: { modes: 'all' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Modes' }));
    await expect(await canvas.findByRole('button', { name: /^Versus/ }, PATIENT)).toBeVisible();
  },
};

export const Campaign: Story = { args: { mode: 'campaign' }, play: showing('Play level 1') };

/** The campaign starts there, and its map is open up to there. */
export const Level: Story = {
  args: { mode: 'campaign', level: 18 },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Levels' }, PATIENT));
    await expect(await canvas.findByRole('button', { name: /^Level 18/ })).toBeEnabled();
  },
};

/** A campaign of your own: one character a brick, and `---` between levels. */
export const Levels: Story = {
  args: {
    mode: 'campaign',
    levels: `par: 40
world: 3
..x..x..ooo
..x..x...o.
..x**x...m.
..x..x...o.
..x..x..olo
---
boss: 1
........w`,
  },
  play: showing('0:00 / 0:40'),
};

export const BadLevels: Story = {
  args: { mode: 'campaign', levels: 'ooo\no?o' },
  play: showing(/line 2, column 2/),
};

export const Survival: Story = { args: { mode: 'survival' }, play: showing('Wave') };

export const Versus: Story = {
  args: { mode: 'versus' },
  play: showing('A friend'),
};
