import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { LevelGallery } from '../../src/gallery.js';
import { usageOf } from '../code/writers.js';
import { SERVER } from '../server/addresses.js';
import { embedControls, oneOf } from '../support/controls.js';
import { expectCall, showsAlert, showsButton, showsText } from '../support/expectations.js';

/** The levels that people have published on a server, with an editor to make more. */
export default {
  title: 'Level gallery',
  component: LevelGallery,
  args: { server: SERVER, gallery: '7b' },
  argTypes: {
    ...embedControls,
    server: { control: false },
    gallery: oneOf(['7b', 'locked', 'empty']),
  },
  parameters: {
    code: usageOf({ component: 'LevelGallery', entry: 'arkapong/gallery' }),
    listsProps: true,
  },
} satisfies Meta<typeof LevelGallery>;

type Story = StoryObj<typeof LevelGallery>;

export const Playground: Story = { play: showsText('Two rooms') };

/** Without its `code`, a gallery that has one asks the visitor. Here it is `lemon`. */
export const AskingForTheCode: Story = { args: { gallery: 'locked' }, play: showsButton('Go in') };

export const Code: Story = { args: { gallery: 'locked', code: 'lemon' }, play: showsText('Heart') };

/** The editor opens in the gallery's place. A level's link leads to `shareUrl`. */
export const MakingALevel: Story = {
  // The editor takes the keyboard as it opens, which a docs page must not.
  tags: ['!autodocs'],
  args: { gallery: 'empty', muted: true, storageKey: null, shareUrl: 'https://school.example/7b' },
  parameters: { presses: ['Make a level'] },
  play: showsButton('Publish'),
};

export const Styled: Story = {
  args: {
    theme: 'light',
    className: 'chalk',
    style: { maxWidth: 360 },
    messages: { 'gallery.make': 'Draw one' },
  },
  parameters: { css: '.chalk { --arkapong-accent: #14532d; --arkapong-background: #f0fdf4 }' },
  play: showsButton('Draw one'),
};

/** A bad prop never throws. The gallery's box names it. */
export const OnError: Story = {
  args: { server: 'ftp://scores.example', onError: fn() },
  async play(context) {
    await showsAlert('server')(context);
    await expectCall(context.args.onError, { game: 'gallery' });
  },
};
