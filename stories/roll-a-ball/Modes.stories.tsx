import type { Meta, StoryObj } from '@storybook/react-vite';
import type { PartyWorld } from '../../src/game/roll-a-ball/party/world.js';
import { RollABall } from '../../src/roll-a-ball.js';
import { showsButton, showsDialog, showsText } from '../support/expectations.js';
import { rollABallMeta, showsYard } from './meta.js';

/** `mode` chooses one, and `modes` lets the player choose. A game in mid-play stands still until you click it. */
export default {
  ...rollABallMeta,
  title: 'Roll a Ball/Modes',
  component: RollABall,
  parameters: { ...rollABallMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof RollABall>;

/** The default: twelve cubes in one flat yard, for up to three. */
export const Classic: Story = {
  args: { mode: 'classic', defaultPlayers: 3 },
  parameters: { scene: { ticks: 70 } },
  play: showsYard(3),
};

/** One player against the clock, through twelve levels. */
export const Tour: Story = {
  args: { mode: 'tour', level: 8 },
  play: showsText(/Level 8: Windmills/),
};

/** A medal opens the next level. */
export const TourMap: Story = {
  args: { mode: 'tour', level: 8 },
  parameters: { presses: ['Levels'] },
  play: showsButton('Level 9, locked'),
};

export const TourMedal: Story = {
  args: { mode: 'tour' },
  parameters: { scene: { status: 'over', ticks: 7200 } },
  play: showsDialog(/medal/),
};

/** Three rounds in three levels. `level` picks the first. */
export const Party: Story = {
  args: { mode: 'party', level: 12, defaultPlayers: 3 },
  play: showsText(/Three rounds/),
};

/** Between two rounds. */
export const PartyStandings: Story = {
  args: { mode: 'party', level: 1, defaultPlayers: 3 },
  parameters: { scene: { ticks: 7200, until: ({ stage }: PartyWorld) => stage === 'standings' } },
  play: showsText('After round 1'),
};

/** One level of the tour, the same for everyone today. */
export const Daily: Story = { args: { mode: 'daily' }, play: showsText(/Daily game/) };
