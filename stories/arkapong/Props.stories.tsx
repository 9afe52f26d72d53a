import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef, type CSSProperties } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import {
  ArenaGrid,
  Arkapong,
  GameOverDialog,
  useGame,
  type ArkapongHandle,
} from '../../src/index.js';
import { RemoteControl, startAndQuit } from '../RemoteControl.js';
import { expectCall, expectStatus, keyOf, rootIn } from '../support.js';
import { gameMeta, staged } from './staged.js';

export default {
  ...gameMeta,
  title: 'Arkapong/Props',
  component: Arkapong,
  args: {
    ...gameMeta.args,
    onScoreChange: fn(),
    onStatusChange: fn(),
    onOptionsChange: fn(),
    onGameOver: fn(),
    onError: fn(),
  },
  render: (props) => <Arkapong key={keyOf(props)} {...props} />,
} satisfies Meta<typeof Arkapong>;

type Story = StoryObj<typeof Arkapong>;

const game = 'arkapong';

/** On unless you turn it off: the autopilot plays until the first click or tap, or Tab and Enter. */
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

/** The same seed places the same blocks and makes the same serves. */
export const Seed: Story = {
  args: { seed: 2024, defaultOptions: { pointsBlocks: true } },
  render: staged({}),
};

/** Sets the ball's speed, from the next game. */
export const Difficulty: Story = { args: { difficulty: 'hard' } };

/** Followed whenever it changes. */
export const Theme: Story = { args: { theme: 'light' } };

/** Starts silent. The player can still turn the sound on. */
export const Muted: Story = {
  args: { muted: true },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Unmute' }));
    await expect(await canvas.findByRole('button', { name: 'Mute' })).toBeVisible();
  },
};

/** Games with different keys keep their scores and settings apart. */
export const StorageKey: Story = {
  args: { storageKey: 'my-site' },
  async play({ canvas, userEvent }) {
    await expect(localStorage.getItem('my-site:v1:settings')).toBeNull();
    await userEvent.click(await canvas.findByRole('button', { name: 'Mute' }));
    await expect(localStorage.getItem('my-site:v1:settings')).toBe('{"muted":true}');
  },
};

/** With `null`, scores and settings last for the visit. */
export const NoStorage: Story = {
  args: { storageKey: null },
  render: staged({ status: 'ready', sheet: 'about' }),
  async play({ canvas }) {
    await expect(await canvas.findByText(/nothing is stored/)).toBeVisible();
  },
};

/** Read once; `setOptions` changes the options later. */
export const DefaultOptions: Story = {
  args: { defaultOptions: { aiPaddle: true, pointsBlocks: true } },
};

/** The arena's width in cells. */
export const Columns: Story = { args: { columns: 80 }, render: staged({ ticks: 30 }) };

/** The arena's height in cells. */
export const Rows: Story = { args: { rows: 18 }, render: staged({ ticks: 30 }) };

/** Replaces an action's keys, by `KeyboardEvent.code`. */
export const Keys: Story = {
  args: { keys: { up: ['KeyI'], down: ['KeyK'], pause: ['KeyB'] } },
  render: staged({}),
  async play({ canvasElement, userEvent }) {
    await expectStatus(canvasElement, 'playing');
    rootIn(canvasElement).focus();
    await userEvent.keyboard('b');
    await expectStatus(canvasElement, 'paused');
  },
};

/** Replaces any text that a player sees or hears. */
export const Messages: Story = {
  args: { messages: { score: 'Punkte', lives: 'Leben', newGame: 'Neues Spiel' } },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Neues Spiel' })).toBeVisible();
  },
};

/** Goes on the root element. */
export const ClassName: Story = {
  args: { className: 'sunset' },
  render: (props) => (
    <>
      <style>{'.sunset { --arkapong-accent: #ffb86b; --arkapong-background: #24101f }'}</style>
      <Arkapong {...props} />
    </>
  ),
  async play({ canvasElement }) {
    await expect(rootIn(canvasElement)).toHaveClass('sunset');
  },
};

/** For the game's size and its `--arkapong-` variables. */
export const Style: Story = {
  args: { style: { maxWidth: 420, '--arkapong-radius': '0px' } as CSSProperties },
  async play({ canvasElement }) {
    await expect(rootIn(canvasElement).offsetWidth).toBeLessThanOrEqual(420);
  },
};

function Scoreboard() {
  const { score, lives } = useGame(({ score, lives }) => ({ score, lives }));
  const { options, setOptions } = useGame((game) => game);
  return (
    <div style={{ display: 'flex', justifyContent: 'space-between', padding: 12 }}>
      <b>{`${score} points, ${lives} lives`}</b>
      <label>
        <input
          type="checkbox"
          checked={options.aiPaddle}
          onChange={({ target }) => setOptions({ aiPaddle: target.checked })}
        />{' '}
        Play the computer
      </label>
    </div>
  );
}

/** Children replace the default layout. Mix the parts with your own, which call `useGame`. */
export const Children: Story = {
  render: (props) => (
    <Arkapong {...props}>
      <Scoreboard />
      <ArenaGrid />
      <GameOverDialog />
    </Arkapong>
  ),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByText('0 points, 3 lives')).toBeVisible();
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Play the computer' }));
    await expect(canvas.getByRole('checkbox', { name: 'Play the computer' })).toBeChecked();
  },
};

/** Drives the game from outside it. */
export const Ref: Story = {
  render: function Driven(props) {
    const ref = useRef<ArkapongHandle>(null);
    return (
      <>
        <Arkapong {...props} ref={ref} />
        <RemoteControl game={ref} />
      </>
    );
  },
  play: startAndQuit,
};

/** The Actions panel lists each call of a callback. */
export const OnScoreChange: Story = {
  render: staged({ state: { score: 12 } }),
  play: ({ args }) => expectCall(args.onScoreChange, { game, score: 12 }),
};

export const OnStatusChange: Story = {
  render: staged({ status: 'ready' }),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'New game' }));
    await expectCall(args.onStatusChange, { game, status: 'playing' });
  },
};

export const OnOptionsChange: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Muncher' }));
    await expectCall(args.onOptionsChange, { options: expect.objectContaining({ muncher: true }) });
  },
};

/** `seed` replays the game. */
export const OnGameOver: Story = {
  render: staged({ status: 'over', ticks: 600, state: { score: 31, lives: 0, balls: [] } }),
  play: ({ args }) => expectCall(args.onGameOver, { game, score: 31, seed: 7, durationMs: 10_000 }),
};

/** A bad prop is named in the game's box, and the page around it stays. */
export const OnError: Story = {
  args: { columns: 5 },
  async play({ args, canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('columns must be');
    const error = expect.objectContaining({ message: expect.stringContaining('32 to 200') });
    await expectCall(args.onError, { game, error });
  },
};
