import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { DefaultLayout } from '../../src/components/parts/DefaultLayout.js';
import { PHONE_SEATS } from '../../src/components/games/roll-a-ball/seats.js';
import { rollABall } from '../../src/engine.js';
import { RollABall, type RollABallProps } from '../../src/roll-a-ball.js';
import { Stage, type Scene } from '../Stage.js';
import { expectStatus, keyOf, rootIn, sharedControls } from '../support.js';

export default {
  title: 'Roll a Ball',
  component: RollABall,
  // A page may hold only a few WebGL contexts, so the stories are not shown all at once.
  tags: ['!autodocs'],
  args: { seed: 7, onScoreChange: fn(), onStatusChange: fn(), onGameOver: fn(), onError: fn() },
  argTypes: {
    ...sharedControls,
    defaultPlayers: { control: 'inline-radio', options: [1, 2, 3] },
    mode: { control: 'inline-radio', options: ['classic', 'tour', 'party', 'daily'] },
    level: { control: { type: 'range', min: 1, max: 12 } },
  },
  render: (props) => <RollABall key={keyOf(props)} {...props} />,
} satisfies Meta<typeof RollABall>;

type Story = StoryObj<typeof RollABall>;

/** Renders the usual layout, held still in a scene until it is clicked. */
const staged = (scene: Scene) =>
  function StagedGame(props: RollABallProps) {
    return (
      <RollABall key={keyOf(props)} {...props}>
        <DefaultLayout />
        <Stage {...scene} />
      </RollABall>
    );
  };

const expectYard = (element: HTMLElement, players: number) =>
  waitFor(() => {
    expect(element.querySelectorAll('.akp-info .akp-seat-score')).toHaveLength(players);
    // Until it is first drawn on, a canvas is 300 by 150.
    expect(element.querySelector('canvas')?.height ?? 150).not.toBe(150);
    expect(element.querySelector('.akp-loading, .akp-error')).toBeNull();
  });

const inPlay = (args: RollABallProps, seats?: Scene['seats']): Story => ({
  args: { defaultPlayers: 3, ...args },
  render: staged({ ticks: 70, seats }),
  async play({ canvasElement, args }) {
    await expectStatus(canvasElement, 'playing');
    await expectYard(canvasElement, args.defaultPlayers ?? 1);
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
    render: staged({ status: 'over', state }),
    async play({ canvas }) {
      await expect(await canvas.findByRole('dialog', { name: verdict })).toBeVisible();
    },
  };
}

/** The numbers choose how many play. Each seat's button steps through what it is played with. */
export const Title: Story = {
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: '2' }));
    await expectYard(canvasElement, 2);
    await expect(canvas.getByRole('button', { name: 'Player 2: Keys' })).toBeVisible();
  },
};

export const OnePlayer = inPlay({ defaultPlayers: 1 });
export const TwoPlayers = inPlay({ defaultPlayers: 2 });
export const ThreePlayers = inPlay({ defaultPlayers: 3 });

export const Winner = ending([3, 6, 2], 'Player 2 wins!');
export const Tie = ending([5, 1, 5], 'Players 1 & 3 tie!');

/** One person with the on-screen stick, against two bots. */
export const Phone = inPlay({ style: { maxWidth: 360 } }, [...PHONE_SEATS]);

const inMode = (args: RollABallProps, line: RegExp): Story => ({
  args: { modes: 'all', ...args },
  async play({ canvas }) {
    await expect(await canvas.findByText(line)).toBeVisible();
  },
});

/** One player against the clock. `level` picks the yard, and opens those before it. */
export const Tour = inMode({ mode: 'tour', level: 8 }, /Yard 8: Windmills/);

/** Three rounds in three yards. `level` picks the first. */
export const Party = inMode({ mode: 'party', level: 12, defaultPlayers: 3 }, /Three rounds/);

/** One yard of the tour, the same for everyone today. */
export const Daily = inMode({ mode: 'daily' }, /Daily game/);

export const LightTheme = inPlay({ theme: 'light' });
export const TerminalTheme = inPlay({ theme: 'terminal' });
export const ContrastTheme = inPlay({ theme: 'contrast' });
