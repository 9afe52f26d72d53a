import type { Meta, StoryObj } from '@storybook/react-vite';
import { useArgs } from 'storybook/preview-api';
import { expect, fn } from 'storybook/test';
import { linkToLevel } from '../../src/features/editor/link.js';
import { LevelEditor } from '../../src/editor.js';
import { usageOf } from '../code/writers.js';
import { callback, embedControls, oneOf } from '../support/controls.js';
import { expectCall, rootIn, showsAlert, showsButton, showsText } from '../support/expectations.js';

export default {
  title: 'Level editor',
  component: LevelEditor,
  argTypes: {
    ...embedControls,
    hide: { control: 'inline-check', options: ['snippets'] },
    game: oneOf(['maze-chase', 'arkapong']),
    onChange: callback('game, text, problems'),
  },
  parameters: {
    code: usageOf({ component: 'LevelEditor', entry: 'arkapong/editor' }),
    listsProps: true,
  },
} satisfies Meta<typeof LevelEditor>;

type Story = StoryObj<typeof LevelEditor>;

/** Paint on the grid or type in the text. The drawing is kept on the device. */
export const Playground: Story = { play: showsText('Ready to play.') };

/** Whose levels it edits: here, those of Arkapong's campaign. */
export const Game: Story = { args: { game: 'arkapong' }, play: showsText('Level 1 of 1') };

/** Pass the page's `location.hash`. This link's maze has a problem, which shows at its cell. */
export const Link: Story = {
  args: { link: linkToLevel('', 'maze-chase', '#######\n#..P..#\n#.###.#\n#.#G#.#\n#######') },
  play: showsText(/Line 4, column 4: this bat/),
};

/** The address of your page with the editor on it. With it, there is Copy the link. */
export const ShareUrl: Story = {
  args: { shareUrl: 'https://games.example/editor' },
  play: showsButton('Copy the link'),
};

/** Play tries the level in its game, which has a way back. */
export const TryingALevel: Story = {
  // The game takes the keyboard as it opens, which a docs page must not.
  tags: ['!autodocs'],
  args: { muted: true },
  parameters: { presses: ['Play'] },
  play: showsButton('Back to the editor'),
};

/** The editor itself is silent. This is for the game that Play opens. */
export const Muted: Story = { args: { muted: true } };

export const Theme: Story = { args: { theme: 'light' } };

/** Replaces the editor's text, and that of the game that Play opens. */
export const Messages: Story = {
  args: { messages: { 'editor.play': 'Try it', 'editor.startOver': 'Clear' } },
  play: showsButton('Try it'),
};

/** The prefix under which the drawing is kept. With `null` it lasts for the visit. */
export const StorageKey: Story = { args: { storageKey: null } };

/** Goes on the root element: a place for its size and its CSS variables. */
export const ClassName: Story = {
  args: { className: 'hedges' },
  parameters: { css: '.hedges { --arkapong-wall: #4fc36b; --arkapong-background: #07170f }' },
  async play({ canvasElement }) {
    await expect(rootIn(canvasElement)).toHaveClass('hedges');
  },
};

/** The same, inline. This is a phone's width. */
export const Style: Story = { args: { style: { maxWidth: 360 } } };

/** Gets the text at each change, whether or not it can be played. Here the maze was made wider. */
export const OnChange: Story = {
  args: { onChange: fn() },
  parameters: { presses: ['Wider'] },
  play: ({ args }) => expectCall(args.onChange, { game: 'maze-chase' }),
};

/** Your code holds the text, and nothing is stored. */
export const Value: Story = {
  args: { game: 'maze-chase', value: '#######\n#P...G#\n#.###.#\n#.....#\n#######' },
  render: function Controlled(args) {
    const [, updateArgs] = useArgs();
    return <LevelEditor {...args} onChange={({ text }) => updateArgs({ value: text })} />;
  },
  play: showsText('Ready to play.'),
};

/** For visitors who have no site of their own. */
export const Hide: Story = {
  args: { hide: ['snippets'] },
  async play(context) {
    await showsButton('Save as a file')(context);
    await expect(context.canvas.queryByText('Copy for HTML')).toBeNull();
  },
};

/** A file or a paste in another alphabet is shown with a legend, before it is opened. */
export const Importing: Story = {
  args: { storageKey: null },
  async play(context) {
    await showsText('Ready to play.')(context);
    const rows = ['XXXXXXX', 'X     X', 'X X X X', 'X     X', 'XXXXXXX'];
    const files = new DataTransfer();
    files.items.add(new File([rows.join('\n')], 'walls.txt'));
    const input = context.canvasElement.querySelector('input[type=file]') as HTMLInputElement;
    input.files = files.files;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    await showsText('Does this look right?')(context);
  },
};

/** A bad prop never throws. The editor's box names it. */
export const OnError: Story = {
  args: { shareUrl: 'ftp://games.example', onError: fn() },
  async play(context) {
    await showsAlert('shareUrl')(context);
    await expectCall(context.args.onError, { game: 'editor' });
  },
};
