import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Leaderboard } from '../../src/leaderboard.js';
import { usageOf } from '../code/writers.js';
import { SERVER, TOKEN } from '../server/addresses.js';
import { embedControls, oneOf, range } from '../support/controls.js';
import { expectCall, showsButton, showsText } from '../support/expectations.js';

const { className, style, theme, storageKey, messages, onError } = embedControls;

/** Any board of a server, on its own. It stays current, and loads no game until a replay is watched. */
export default {
  title: 'Leaderboard',
  component: Leaderboard,
  args: { server: SERVER, board: 'maze-chase-cup' },
  argTypes: {
    ...{ className, style, theme, storageKey, messages, onError },
    server: { control: false },
    games: { control: false },
    board: oneOf(['maze-chase-cup', 'arkapong.survival.normal', 'roll-a-ball.tour.1']),
    period: oneOf(['day', 'week', 'all']),
    limit: range(1, 100),
  },
  parameters: {
    code: usageOf({ component: 'Leaderboard', entry: 'arkapong/leaderboard' }),
    listsProps: true,
  },
} satisfies Meta<typeof Leaderboard>;

type Story = StoryObj<typeof Leaderboard>;

/** With the same `token` and `storageKey` as the game, it marks the player's row. */
export const Contest: Story = {
  args: { token: TOKEN, storageKey: 'arkapong' },
  play: showsText('The Lemonade Cup'),
};

/** A built-in board. A race shows times. */
export const ThisWeek: Story = {
  args: { board: 'roll-a-ball.tour.1', period: 'week', limit: 5 },
  play: showsText('Player 5'),
};

/** A replay plays in the table's place. `games` lists any of your own, for theirs. */
export const Watching: Story = {
  // The replay takes the keyboard as it opens, which a docs page must not.
  tags: ['!autodocs'],
  args: { games: [] },
  parameters: { presses: ['Watch the replay of Player 1'] },
  play: showsButton('Back'),
};

export const Styled: Story = {
  args: {
    board: 'arkapong.survival.normal',
    theme: 'light',
    className: 'lemon',
    style: { maxWidth: 360 },
    messages: { leaderboard: 'Hall of fame' },
  },
  parameters: { css: '.lemon { --arkapong-accent: #7a5900; --arkapong-background: #fffbe6 }' },
  play: showsText('Hall of fame'),
};

/** A board that the server does not have is named in the box. */
export const OnError: Story = {
  args: { board: 'no-such-cup', onError: fn() },
  async play({ args, canvas }) {
    await expectCall(args.onError, { game: 'leaderboard' });
    await expect(canvas.getByRole('alert')).toBeVisible();
  },
};
