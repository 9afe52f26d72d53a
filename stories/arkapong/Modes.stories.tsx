import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { CampaignWorld } from '../../src/game/arkapong/campaign/world.js';
import { Arkapong, type ArkapongState } from '../../src/index.js';
import { hasStatus, showsDialog, showsText } from '../support/expectations.js';
import { arkapongMeta } from './meta.js';

/** `mode` chooses one, and `modes` lets the player choose. A game in mid-play stands still until you click it. */
export default {
  ...arkapongMeta,
  title: 'Arkapong/Modes',
  component: Arkapong,
  parameters: { ...arkapongMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof Arkapong>;

/** The default: three lives, and eight options that can be switched in mid-play. */
export const Classic: Story = {
  args: { mode: 'classic', defaultOptions: { aiPaddle: true, pointsBlocks: true } },
  parameters: { scene: { ticks: 300 } },
  play: hasStatus('playing'),
};

/** Thirty levels of bricks, with capsules and bosses. */
export const Campaign: Story = {
  args: { mode: 'campaign', level: 8 },
  parameters: { scene: { ticks: 900 } },
  play: showsText(/^0:1\d \/ /),
};

/** Each level earns up to three stars. The map is open as far as the player has come, or up to `level`. */
export const CampaignMap: Story = {
  args: { mode: 'campaign', level: 18, autoStart: false },
  parameters: { presses: ['Levels'] },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: /^Level 18/ })).toBeEnabled();
  },
};

/** Each world ends with one. */
export const CampaignBoss: Story = {
  args: { mode: 'campaign', level: 6 },
  parameters: { scene: { ticks: 400 } },
  play: hasStatus('playing'),
};

/** Between two levels. */
export const CampaignLevelCleared: Story = {
  args: { mode: 'campaign' },
  parameters: {
    scene: { ticks: 20_000, until: ({ clearTicks }: CampaignWorld) => (clearTicks ?? 0) > 60 },
  },
  play: showsText('No life lost'),
};

/** Wave after wave, each with a new option or a faster ball. */
export const Survival: Story = {
  args: { mode: 'survival' },
  parameters: { scene: { ticks: 4000 } },
  play: showsText('Wave'),
};

/** Against the computer, or a friend on the same device. With a `server` it is played online too. */
export const Versus: Story = {
  args: { mode: 'versus', autoStart: false },
  play: showsText('A friend'),
};

export const VersusResult: Story = {
  args: { mode: 'versus' },
  parameters: { scene: { status: 'over', state: { score: 7, scores: [7, 4], winners: [0] } } },
  play: showsDialog('You win!', '7–4'),
};

/** One game for everyone, from midnight to midnight UTC. */
export const Daily: Story = {
  args: { mode: 'daily', autoStart: false },
  play: showsText(/^Daily game · /),
};

/** Ten floors that come from the seed. This run has taken two perks. */
export const Ascent: Story = {
  args: { mode: 'ascent' },
  parameters: {
    scene: {
      ticks: 20_000,
      until: ({ level, levelTicks }: CampaignWorld) => level === 3 && levelTicks > 500,
    },
  },
  play: showsText('Floor'),
};

/** After each floor, the paddle points at one of three perks. */
export const AscentOffer: Story = {
  args: { mode: 'ascent' },
  parameters: { scene: { ticks: 20_000, until: ({ offer }: ArkapongState) => !!offer?.length } },
  play: showsText(/^Click a perk/),
};
