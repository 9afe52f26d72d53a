import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { ArenaGrid, GameOverDialog, InfoPanel } from '../../src/index.js';
import { MazeChase, type MazeChaseHandle } from '../../src/maze-chase.js';
import { RemoteControl, startAndQuit } from '../RemoteControl.js';
import { expectCall, rootIn } from '../support.js';
import { mazeMeta, SMALL_MAZE, staged, VICTORY } from './staged.js';

export default {
  ...mazeMeta,
  title: 'Maze Chase/Props',
  component: MazeChase,
  args: {
    ...mazeMeta.args,
    onScoreChange: fn(),
    onStatusChange: fn(),
    onGameOver: fn(),
    onError: fn(),
  },
} satisfies Meta<typeof MazeChase>;

type Story = StoryObj<typeof MazeChase>;

const game = 'maze-chase';
const inPlay = staged({ ticks: 400 });

const expectLevel = (element: HTMLElement, level: number) =>
  waitFor(() =>
    expect(element.querySelector('[data-stat$=level]')).toHaveTextContent(`Level${level}`),
  );

export const Default: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('dialog', { name: 'Maze Chase' })).toBeVisible();
  },
};

/** A maze as text, played on every level. It has high scores of its own. */
export const Maze: Story = { args: { maze: SMALL_MAZE }, render: staged({ ticks: 120 }) };

/** The first level. Three mazes take turns, and the bats get quicker. */
export const Level: Story = {
  args: { level: 5 },
  render: inPlay,
  play: ({ canvasElement }) => expectLevel(canvasElement, 5),
};

/** Clearing it wins, and the player may play on. */
export const LastLevel: Story = {
  args: { lastLevel: 1 },
  render: staged(VICTORY),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Play on' }));
    await expectLevel(canvasElement, 2);
  },
};

/** The autopilot plays until the first click or tap, or Tab and Enter. */
export const AutoStart: Story = {
  args: { autoStart: true },
  async play({ canvas }) {
    await expect(await canvas.findByText('Click or tap to play')).toBeVisible();
  },
};

/** Takes the keyboard on mount. */
export const AutoFocus: Story = {
  args: { autoFocus: true },
  // It would take the keyboard from the reader of the page.
  tags: ['!autodocs'],
  async play({ canvasElement }) {
    await waitFor(() => expect(rootIn(canvasElement).matches(':focus-within')).toBe(true));
  },
};

/** The same seed and the same turns make the same game. */
export const Seed: Story = { args: { seed: 2024 }, render: inPlay };

/** Applies from the next game. */
export const Difficulty: Story = { args: { difficulty: 'easy' }, render: inPlay };

export const Theme: Story = { args: { theme: 'terminal' }, render: inPlay };

export const Muted: Story = {
  args: { muted: true },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Unmute' })).toBeVisible();
  },
};

/** Games with different keys keep their scores and settings apart. */
export const StorageKey: Story = {
  args: { storageKey: 'my-maze' },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Mute' }));
    await expect(localStorage.getItem('my-maze:v1:settings')).toBe('{"muted":true}');
  },
};

/** Replaces an action's keys, by `KeyboardEvent.code`. */
export const Keys: Story = {
  args: { keys: { up: ['KeyI'], left: ['KeyJ'], down: ['KeyK'], right: ['KeyL'] } },
  async play({ canvas }) {
    await expect(await canvas.findByText('I J K L to steer')).toBeVisible();
  },
};

/** Replaces any text, the bats' names included. */
export const Messages: Story = {
  args: { messages: { 'maze-chase.hunter': 'Captain Fang' } },
  render: staged({ status: 'ready', sheet: 'help' }),
  async play({ canvas }) {
    await expect(await canvas.findByText('Captain Fang')).toBeVisible();
  },
};

/** Goes on the root element. */
export const ClassName: Story = {
  args: { className: 'hedges' },
  render: inPlay,
  decorators: (Story) => (
    <>
      <style>{'.hedges { --arkapong-wall: #4fc36b; --arkapong-background: #07170f }'}</style>
      <Story />
    </>
  ),
  async play({ canvasElement }) {
    await expect(canvasElement.querySelector('.akp-arena')).toHaveStyle({
      backgroundColor: '#07170f',
    });
  },
};

/** For the game's size and its `--arkapong-` variables. This is a phone's width. */
export const Style: Story = {
  args: { style: { maxWidth: 360 } },
  render: inPlay,
  async play({ canvasElement }) {
    await expect(rootIn(canvasElement).offsetWidth).toBeLessThanOrEqual(360);
  },
};

/** Children replace the default layout. The shared parts work in any game. */
export const Children: Story = {
  render: (props) => (
    <MazeChase {...props}>
      <ArenaGrid />
      <InfoPanel />
      <GameOverDialog />
    </MazeChase>
  ),
  play: ({ canvasElement }) => expectLevel(canvasElement, 1),
};

/** Drives the game from outside it. */
export const Ref: Story = {
  render: function Driven(props) {
    const ref = useRef<MazeChaseHandle>(null);
    return (
      <>
        <MazeChase {...props} ref={ref} />
        <RemoteControl game={ref} />
      </>
    );
  },
  play: startAndQuit,
};

/** The Actions panel lists each call of a callback. */
export const OnScoreChange: Story = {
  render: staged({ state: { score: 120 } }),
  play: ({ args }) => expectCall(args.onScoreChange, { game, score: 120 }),
};

export const OnStatusChange: Story = {
  render: staged({ status: 'paused' }),
  play: ({ args }) => expectCall(args.onStatusChange, { game, status: 'paused' }),
};

export const OnGameOver: Story = {
  render: staged(VICTORY),
  play: ({ args }) => expectCall(args.onGameOver, { game, score: 4210, won: true, seed: 7 }),
};

/** A wrong maze is explained in the game's box. */
export const OnError: Story = {
  args: { maze: SMALL_MAZE.replace('P', '?') },
  async play({ args, canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('line 8, column 7');
    await expectCall(args.onError, { game });
  },
};
