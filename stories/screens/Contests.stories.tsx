import type { Meta, StoryObj } from '@storybook/react-vite';
import { MazeChase } from '../../src/maze-chase.js';
import { mazeMeta } from '../maze-chase/meta.js';
import { DOWN_SERVER, SERVER, TOKEN } from '../server/addresses.js';
import { showsDialog, showsText } from '../support/expectations.js';

/** `board` names a contest that staff have made in the console. Here a stand-in answers, and nothing leaves the page. */
export default {
  ...mazeMeta,
  title: 'Screens/Contests',
  component: MazeChase,
  args: { server: SERVER, board: 'maze-chase-cup', token: TOKEN },
  parameters: { ...mazeMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof MazeChase>;

/** Before the first attempt, the player sees the name that will be public. */
export const Consent: Story = {
  parameters: { presses: ['Play'] },
  play: showsDialog('Enter the contest?', 'Lemon Lover'),
};

/** A player who is not signed in chooses a name. */
export const ChoosingAName: Story = {
  args: { token: undefined },
  parameters: { presses: ['Play'] },
  play: showsText('Public name'),
};

/** Practice is always on offer, and enters nothing. */
export const SignedOut: Story = {
  args: { board: 'members', token: undefined },
  play: showsText('Sign in to this site to enter.'),
};

export const NotOpenYet: Story = {
  args: { board: 'next-week' },
  play: showsText(/^The contest opens on/),
};

export const NoAttemptsLeft: Story = {
  args: { board: 'no-attempts' },
  play: showsText(/^No attempts left/),
};

export const Ended: Story = { args: { board: 'ended' }, play: showsText('The contest has ended.') };

/** Help begins with this contest's rules. */
export const Help: Story = {
  parameters: { presses: ['Help'] },
  play: showsText(/^You have 5 attempts a day/),
};

export const Table: Story = { parameters: { presses: ['Leaderboard'] }, play: showsText('9120') };

export const ServerDown: Story = {
  args: { server: DOWN_SERVER },
  play: showsText('The server cannot be reached.'),
};
