import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { expect, waitFor } from 'storybook/test';
import { optionsWhere } from '../../src/game/arkapong/options.js';
import { Arkapong } from '../../src/index.js';
import { gameMeta, staged } from '../arkapong/staged.js';
import { rootIn } from '../support.js';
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

/** All twelve CSS variables. They can be set on the game or on any ancestor, and the canvas follows. */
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
    await waitFor(() =>
      expect(
        coloursOn(root.querySelector('canvas') as HTMLCanvasElement).has(
          PAPER['--arkapong-accent'],
        ),
      ).toBe(true),
    );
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
