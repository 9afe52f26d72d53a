import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { PHONE_SEATS } from '../../src/components/games/roll-a-ball/seats.js';
import { rollABall } from '../../src/engine.js';
import { RollABall, type RollABallProps } from '../../src/roll-a-ball.js';
import type { Scene } from '../Stage.js';
import { expectStatus, rootIn, showsButton, showsDialog } from '../support/expectations.js';
import { rollABallMeta, showsYard } from './meta.js';

/** Moments that a player reaches by playing. A game in mid-play stands still until you click it. */
export default {
  ...rollABallMeta,
  title: 'Roll a Ball/Scenes',
  component: RollABall,
  parameters: { ...rollABallMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof RollABall>;

const inPlay = (args: RollABallProps, seats?: Scene['seats']): Story => ({
  args: { defaultPlayers: 3, ...args },
  parameters: { scene: { ticks: 70, seats } },
  async play({ canvasElement, args }) {
    await expectStatus(canvasElement, 'playing');
    await showsYard(args.defaultPlayers ?? 1)({ canvasElement });
    await expect(rootIn(canvasElement)).toHaveAttribute('data-akp-theme', args.theme ?? 'dark');
  },
});

function ending(scores: number[], verdict: string): Story {
  const { players } = rollABall.create({ players: 3 });
  const state = {
    players: players.map((ball, seat) => ({ ...ball, score: scores[seat] })),
    winners: [0, 1, 2].filter((seat) => scores[seat] === Math.max(...scores)),
    cubes: [],
    ticksLeft: 5400,
  };
  return {
    args: { defaultPlayers: 3 },
    parameters: { scene: { status: 'over', state } },
    play: showsDialog(verdict),
  };
}

/** The numbers choose how many play. Each seat's button steps through what it is played with. */
export const Seats: Story = {
  parameters: { presses: ['2'] },
  async play(context) {
    await showsYard(2)(context);
    await showsButton('Player 2: Keys')(context);
  },
};

export const OnePlayer = inPlay({ defaultPlayers: 1 });
export const TwoPlayers = inPlay({ defaultPlayers: 2 });

export const Winner = ending([3, 6, 2], 'Player 2 wins!');
export const Tie = ending([5, 1, 5], 'Players 1 & 3 tie!');

/** One person with the on-screen stick, against two bots. A touch screen starts with these seats. */
export const Phone = inPlay({ style: { maxWidth: 360 } }, [...PHONE_SEATS]);

export const Help: Story = {
  parameters: { presses: ['Help'] },
  play: showsDialog('Help', 'Your ball'),
};

export const LightTheme = inPlay({ theme: 'light' });
export const TerminalTheme = inPlay({ theme: 'terminal' });
export const ContrastTheme = inPlay({ theme: 'contrast' });
