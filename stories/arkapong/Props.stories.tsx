import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Arkapong } from '../../src/index.js';
import { example } from '../code/writers.js';
import ChildrenExample from '../examples/arkapong/Children.js';
import childrenSource from '../examples/arkapong/Children.tsx?raw';
import ControllerExample from '../examples/arkapong/Controller.js';
import controllerSource from '../examples/arkapong/Controller.tsx?raw';
import OptionsExample from '../examples/arkapong/Options.js';
import optionsSource from '../examples/arkapong/Options.tsx?raw';
import RefExample from '../examples/arkapong/Ref.js';
import refSource from '../examples/arkapong/Ref.tsx?raw';
import { ROOMS } from '../server/addresses.js';
import { REPLAYS } from '../server/replays.js';
import { combine, pressing } from '../support/combine.js';
import {
  expectCall,
  hasStatus,
  showsDialog,
  showsText,
  startsAndPauses,
} from '../support/expectations.js';
import { sharedProps } from '../support/sharedProps.js';
import { GLASS, LEMON } from '../support/sprites.js';
import { arkapongMeta } from './meta.js';

export default {
  ...arkapongMeta,
  title: 'Arkapong/Props',
  component: Arkapong,
  parameters: { ...arkapongMeta.parameters, listsProps: true },
} satisfies Meta;

type Story = StoryObj<typeof Arkapong>;

const game = 'arkapong';
const atTitle = { args: { autoStart: false } };

const shared = sharedProps({
  game,
  atTitle,
  inPlay: {
    args: { defaultOptions: { pointsBlocks: true } },
    parameters: { scene: { ticks: 300 } },
  },
  started: combine(atTitle, pressing('New game')),
  scoring: {
    parameters: { scene: { state: { score: 12 } } },
    play: ({ args }) => expectCall(args.onScoreChange, { game, score: 12 }),
  },
  ended: {
    parameters: { scene: { isRecorded: true, ticks: 20_000 } },
    play: ({ args }) =>
      expectCall(args.onGameOver, { game, seed: 7, replay: expect.stringMatching(/^akp1_/) }),
  },
  rankedArgs: { mode: 'survival' },
  replay: REPLAYS[game],
  room: ROOMS.arkapong,
  keys: {
    args: { keys: { up: ['KeyI'], down: ['KeyK'], pause: ['KeyB'] } },
    play: showsText(/^I K /),
  },
  sprites: { ball: LEMON, block: GLASS },
  fault: { args: { columns: 5 }, text: '32 to 200' },
});

/** Try any prop in the controls. The code follows them. */
export const Playground: Story = {
  args: { defaultOptions: { aiPaddle: true, pointsBlocks: true }, modes: 'all' },
  play: showsText('Click or tap to play'),
};

/** The options that are on at first. It is read once; the ref's `setOptions` changes them later. */
export const DefaultOptions: Story = {
  args: { defaultOptions: { aiPaddle: true, pointsBlocks: true } },
  parameters: { scene: { ticks: 300 } },
};

/** The same, controlled. This site lets a player switch all but the Muncher. */
export const Options: Story = {
  ...example(OptionsExample, optionsSource),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^All/ }));
    await waitFor(() => expect(canvas.getAllByRole('button', { pressed: true })).toHaveLength(7));
  },
};

/** The arena's width in cells. */
export const Columns: Story = { args: { columns: 80 }, parameters: { scene: { ticks: 30 } } };

/** The arena's height in cells. */
export const Rows: Story = { args: { rows: 18 }, parameters: { scene: { ticks: 30 } } };

/** The campaign starts there, and its map is open up to there. */
export const Level: Story = {
  args: { mode: 'campaign', level: 18, autoStart: false },
  play: showsDialog('Arkapong', 'Play level 18'),
};

/** A campaign of your own: one character a brick, and `---` between levels. The level editor writes this text. */
export const Levels: Story = {
  args: {
    mode: 'campaign',
    levels: `par: 40
world: 3
..x..x..ooo
..x..x...o.
..x**x...m.
..x..x...o.
..x..x..olo
---
boss: 1
........w`,
  },
  parameters: { scene: { ticks: 30 } },
  play: showsText('0:00 / 0:40'),
};

export const Seed = shared.seed;
export const AutoStart = shared.autoStart;
export const AutoFocus = shared.autoFocus;
export const Difficulty = shared.difficulty;
export const ClassName = shared.className;
export const Style = shared.style;
export const Sprites = shared.sprites;
export const Slots = shared.slots;
export const Messages = shared.messages;
export const Muted = shared.muted;
export const Keys = shared.keys;
export const StorageKey = shared.storageKey;
export const Locked = shared.locked;
export const Hide = shared.hide;
export const Scores = shared.scores;
export const Replay = shared.replay;
export const ShareUrl = shared.shareUrl;
export const Server = shared.server;
export const BoardAndToken = shared.board;
export const LivesAndSeconds = shared.limits;
export const OnBeforeStart = shared.onBeforeStart;
export const Room = shared.room;

/** A function gives each tick's input. Such a game needs no focus, and enters no table. */
export const Controller: Story = {
  ...example(ControllerExample, controllerSource),
  play: hasStatus('playing'),
};

/** Children replace the default layout. Mix the parts with your own, which call `useGame`. */
export const Children: Story = {
  ...example(ChildrenExample, childrenSource),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByText('0 points, 3 lives')).toBeVisible();
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Play the computer' }));
    await expect(canvas.getByRole('checkbox', { name: 'Play the computer' })).toBeChecked();
  },
};

/** The buttons above the game are the site's, and drive it through its ref. */
export const Ref: Story = {
  ...example(RefExample, refSource),
  async play(context) {
    const { canvas, userEvent } = context;
    await userEvent.click(canvas.getByRole('button', { name: 'setOptions()' }));
    await expect(
      await canvas.findByRole('button', { name: 'Points', pressed: true }),
    ).toBeVisible();
    await startsAndPauses(context);
  },
};

export const OnScoreChange = shared.onScoreChange;
export const OnStatusChange = shared.onStatusChange;
export const OnModeChange = shared.onModeChange;
export const OnGameOver = shared.onGameOver;
export const OnEvent = shared.onEvent;

/** Here the player has switched the Muncher on. */
export const OnOptionsChange: Story = {
  args: { autoStart: false, onOptionsChange: fn() },
  parameters: { presses: ['Muncher'] },
  play: ({ args }) =>
    expectCall(args.onOptionsChange, { options: expect.objectContaining({ muncher: true }) }),
};

export const OnSettingsChange = shared.onSettingsChange;
export const OnReplayChange = shared.onReplayChange;
export const OnRoomChange = shared.onRoomChange;
export const OnError = shared.onError;
