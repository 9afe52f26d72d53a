import type { Meta, StoryObj } from '@storybook/react-vite';
import { MazeChase } from '../../src/maze-chase.js';
import { DEFEAT, mazeMeta } from '../maze-chase/meta.js';
import { DOWN_SERVER, SERVER } from '../server/addresses.js';
import { showsDialog, showsText } from '../support/expectations.js';

/** `server` is the address of your `arkapong-server`. Here a stand-in answers, with sample rows, and nothing leaves the page. */
export default {
  ...mazeMeta,
  title: 'Screens/Leaderboards',
  component: MazeChase,
  args: { server: SERVER },
  parameters: { ...mazeMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof MazeChase>;

const RANKED_DEFEAT = { ...DEFEAT, waitsFor: 'Ranked:' };

/** The title screen says whether the next game counts. */
export const Ranked: Story = { play: showsText(/^Ranked/) };

/** For today, the week or all time. Each row has its replay. */
export const Table: Story = { parameters: { presses: ['High scores'] }, play: showsText('9120') };

/** Anyone can report a row. The staff see it in the console. */
export const Reporting: Story = {
  parameters: { presses: ['High scores', 'Report a score', 'Report the score of Player 2'] },
  play: showsText('Note for the staff (optional)'),
};

/** No score is sent before the player's yes. */
export const AskingToSend: Story = {
  parameters: { scene: RANKED_DEFEAT },
  play: showsDialog('Game over', 'Send your scores to scores.example?'),
};

/** Then they see their rank, and the players beside them. */
export const ScoreSent: Story = {
  parameters: { scene: RANKED_DEFEAT, presses: ['Yes', 'Yes'] },
  play: showsDialog('Game over', /Your world rank: 42.*Player 41/),
};

/** Settings, or this stand-in for it, says what is sent and can stop it. */
export const WhatIsSent: Story = {
  args: { hide: ['settings'] },
  parameters: { presses: ['Your data'] },
  play: showsDialog('Your data', 'Send my scores'),
};

/** Play never waits for the server. */
export const ServerDown: Story = {
  args: { server: DOWN_SERVER },
  play: showsText(/cannot be reached/),
};
