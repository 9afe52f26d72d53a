import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type CSSProperties } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { optionsWhere } from '../../src/game/arkapong/options.js';
import { Arkapong, type ArkapongOptions } from '../../src/index.js';
import { gameMeta, staged } from '../arkapong/staged.js';
import { expectCall, rootIn } from '../support.js';
import { SPANISH } from './spanish.js';

export default {
  ...gameMeta,
  title: 'Screens/Made to fit a site',
  component: Arkapong,
} satisfies Meta<typeof Arkapong>;

type Story = StoryObj<typeof Arkapong>;

const PAPER = {
  '--arkapong-background': '#fbf1dc',
  '--arkapong-text': '#33210f',
  '--arkapong-accent': '#9c2a10',
  '--arkapong-wall': '#6b4a24',
  '--arkapong-red': '#a3123a',
  '--arkapong-orange': '#964300',
  '--arkapong-yellow': '#6e5500',
  '--arkapong-green': '#35601c',
  '--arkapong-blue': '#1c5577',
  '--arkapong-violet': '#693a80',
  '--arkapong-font': 'Georgia, serif',
  '--arkapong-radius': '3px',
};

/** The canvas's opaque colours, as `#rrggbb`. */
function coloursOn(canvas: HTMLCanvasElement): Set<string> {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const view = new DataView(data.buffer);
  const colours = new Set<string>();
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 255)
      colours.add(`#${view.getUint32(at).toString(16).padStart(8, '0').slice(0, 6)}`);
  }
  return colours;
}

const expectColour = (element: HTMLElement, colour: string) =>
  waitFor(() =>
    expect(coloursOn(element.querySelector('canvas') as HTMLCanvasElement).has(colour)).toBe(true),
  );

/** The theme's CSS variables. They can be set on the game or on any ancestor, and the canvas follows. */
export const Restyled: Story = {
  args: { style: PAPER as CSSProperties, defaultOptions: optionsWhere(() => true) },
  render: staged({ ticks: 300 }),
  async play({ canvasElement }) {
    const root = rootIn(canvasElement);
    const { color, fontFamily, borderRadius } = getComputedStyle(root);
    await expect([color, fontFamily, borderRadius]).toEqual([
      'rgb(51, 33, 15)',
      'Georgia, serif',
      '3px',
    ]);
    await expect(root.querySelector('.akp-arena')).toHaveStyle({ backgroundColor: '#fbf1dc' });
    await expectColour(canvasElement, PAPER['--arkapong-accent']);
  },
};

/** `messages` replaces every text. Put `lang` around the game, for screen readers. */
export const Spanish: Story = {
  args: { messages: SPANISH },
  render: staged({ status: 'ready' }),
  decorators: (Story) => (
    <div lang="es">
      <Story />
    </div>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Ayuda' }));
    await expect(canvas.getByRole('dialog', { name: 'Ayuda' })).toHaveTextContent('En el campo');
  },
};

/** The ball and each paddle have a variable of their own. */
export const BallAndPaddles: Story = {
  args: {
    defaultOptions: { aiPaddle: true },
    style: {
      '--arkapong-ball': '#ffd700',
      '--arkapong-paddle': '#ff69b4',
      '--arkapong-left-paddle': '#7cfc00',
    } as CSSProperties,
  },
  render: staged({ ticks: 100 }),
  play: ({ canvasElement }) => expectColour(canvasElement, '#ff69b4'),
};

const drawing = (shape: string) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${shape}</svg>`)}`;

/** `sprites` puts the site's images in place of ours. */
export const Sprites: Story = {
  args: {
    defaultOptions: { pointsBlocks: true },
    sprites: {
      ball: drawing('<ellipse cx="5" cy="5" rx="5" ry="4" fill="#ffd700"/>'),
      block: drawing(
        '<path d="M1 1h8l-1 9H2z" fill="#cfe8ff"/><path d="M2 4h6l-.7 5H2.7z" fill="#ffb000"/>',
      ),
    },
  },
  render: staged({ ticks: 100 }),
  play: ({ canvasElement }) => expectColour(canvasElement, '#ffb000'),
};

/** `slots` has room for a logo on the title screen, and for a call to action at the end. */
export const Slots: Story = {
  args: {
    slots: {
      title: <b style={{ fontSize: 32 }}>Lemonade Pong</b>,
      gameOver: <b>Half price all week</b>,
    },
  },
  render: staged({ status: 'ready' }),
  async play({ canvas }) {
    await expect(await canvas.findByText('Lemonade Pong')).toBeVisible();
  },
};

/** `scores` shows the site's own table in place of the device's. */
export const Scores: Story = {
  args: {
    scores: [
      { name: 'Sales', score: 120 },
      { name: 'Support', score: 85 },
    ],
  },
  render: staged({ status: 'ready' }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'High scores' }));
    await expect(canvas.getByRole('list')).toHaveTextContent('1Sales1202Support85');
  },
};

/** What is `locked` has no control in Settings. `onSettingsChange` tells of the rest. */
export const Locked: Story = {
  args: { difficulty: 'hard', locked: ['difficulty', 'keys', 'options'], onSettingsChange: fn() },
  render: staged({ status: 'ready' }),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Settings' }));
    await expect(canvas.queryByRole('button', { name: 'Easy' })).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Light' }));
    await expectCall(args.onSettingsChange, {
      settings: expect.objectContaining({ theme: 'light' }),
    });
    await userEvent.click(canvas.getByRole('button', { name: 'Reset settings' }));
  },
};

/** `hide` leaves screens and buttons out. Pause and mute stay. */
export const Hide: Story = {
  args: { hide: ['help', 'scores', 'about', 'options', 'fullscreen', 'restart', 'quit'] },
  render: staged({ status: 'ready' }),
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Settings' })).toBeVisible();
    await expect(canvas.queryByRole('button', { name: 'Help' })).toBeNull();
  },
};

/** With `options`, the site decides. This one lets a player switch all but the Muncher. */
export const ControlledOptions: Story = {
  render: function Site(props) {
    const [options, setOptions] = useState<Partial<ArkapongOptions>>({});
    return (
      <Arkapong
        {...props}
        options={options}
        onOptionsChange={({ options }) => setOptions({ ...options, muncher: false })}
      />
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^All/ }));
    await waitFor(() => expect(canvas.getAllByRole('button', { pressed: true })).toHaveLength(7));
  },
};
