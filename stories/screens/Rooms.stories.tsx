import type { Meta, StoryObj } from '@storybook/react-vite';
import { Arkapong } from '../../src/index.js';
import { arkapongMeta } from '../arkapong/meta.js';
import { ROOMS, SERVER } from '../server/addresses.js';
import {
  hasStatus,
  showsAlert,
  showsButton,
  showsDialog,
  showsText,
} from '../support/expectations.js';

/**
 * With a `server`, Arkapong and Roll a Ball are played with friends. Here a stand-in answers, a bot
 * plays the friend, and nothing leaves the page.
 */
export default {
  ...arkapongMeta,
  title: 'Screens/Rooms',
  component: Arkapong,
  args: { server: SERVER, autoStart: false },
  parameters: { ...arkapongMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof Arkapong>;

const READY = 'I’m ready';

/** The title screen's Play online leads here. */
export const PlayOnline: Story = {
  parameters: { presses: ['Play online'] },
  play: showsButton('Make a room'),
};

export const Connecting: Story = { args: { room: ROOMS.silent }, play: showsDialog('Connecting…') };

/** The host chooses the settings, and may add a bot. With `shareUrl` there is a link, and its QR code. */
export const HostsLobby: Story = {
  args: { shareUrl: 'https://games.example/play' },
  parameters: { presses: ['Play online', 'Make a room'] },
  play: showsDialog('Room', 'Invite a friend'),
};

export const GuestsLobby: Story = {
  args: { room: ROOMS.arkapong },
  play: showsDialog('Room', 'The match begins when all are ready.'),
};

/** Each player has their own paddle on the right. Click the game and play. */
export const Match: Story = {
  args: { room: ROOMS.arkapong },
  parameters: { presses: [READY] },
  play: hasStatus('playing'),
};

/** Nobody can pause a room, so Esc or Quit opens this over live play. */
export const Menu: Story = {
  // The menu's button takes the keyboard, which a docs page must not.
  tags: ['!autodocs'],
  args: { room: ROOMS.arkapong, muted: true },
  parameters: { presses: [READY] },
  async play(context) {
    await hasStatus('playing')(context);
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'Quit' }));
    await showsText('The match goes on')(context);
  },
};

/** The seat is kept while the match lasts, and a bot stands in. */
export const Reconnecting: Story = {
  args: { room: ROOMS.dropping },
  parameters: { presses: [READY] },
  play: showsText('Reconnecting…'),
};

export const Result: Story = {
  args: { room: ROOMS.quick },
  parameters: { presses: [READY] },
  play: showsButton('Rematch'),
};

/** The result stays when the room closes, as it does when the server restarts. */
export const ResultOfClosedRoom: Story = {
  args: { room: ROOMS.closing },
  parameters: { presses: [READY] },
  play: showsText('The server is restarting, so the room has closed.'),
};

export const Full: Story = { args: { room: ROOMS.full }, play: showsAlert('That room is full.') };

export const BadCode: Story = { args: { room: 'hello' }, play: showsAlert('not a room code') };
