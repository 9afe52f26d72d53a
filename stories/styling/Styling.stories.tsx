import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { optionsWhere } from '../../src/game/arkapong/options.js';
import { Arkapong } from '../../src/index.js';
import { arkapongMeta } from '../arkapong/meta.js';
import { rootIn, showsText } from '../support/expectations.js';
import { GLASS, LEMON } from '../support/sprites.js';

/** CSS variables can be set on the game or on any ancestor, and the canvas follows them. */
export default {
  ...arkapongMeta,
  title: 'Styling',
  component: Arkapong,
  parameters: { ...arkapongMeta.parameters },
} satisfies Meta;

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
  // From a copy, since the browser warns of a canvas that is read again and again.
  const copy = new OffscreenCanvas(canvas.width, canvas.height);
  const context = copy.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(canvas, 0, 0);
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

/** A whole theme of your own. */
export const Restyled: Story = {
  args: { style: PAPER, defaultOptions: optionsWhere(() => true) },
  parameters: { scene: { ticks: 300 } },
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

/** The ball and each paddle have a variable of their own. */
export const BallAndPaddles: Story = {
  args: {
    defaultOptions: { aiPaddle: true },
    style: {
      '--arkapong-ball': '#ffd700',
      '--arkapong-paddle': '#ff69b4',
      '--arkapong-left-paddle': '#7cfc00',
    },
  },
  parameters: { scene: { ticks: 100 } },
  play: ({ canvasElement }) => expectColour(canvasElement, '#ff69b4'),
};

/** With `sprites` and `slots`, the game is a brand's own from its title to its end. */
export const Branded: Story = {
  args: {
    defaultOptions: { pointsBlocks: true },
    sprites: { ball: LEMON, block: GLASS },
    slots: { gameOver: <b style={{ color: 'gold' }}>Half price all week</b> },
  },
  parameters: { scene: { status: 'over', ticks: 100, state: { score: 46, lives: 0 } } },
  async play(context) {
    await showsText('Half price all week')(context);
    await expectColour(context.canvasElement, '#ffa500');
  },
};
