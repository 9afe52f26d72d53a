import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { RollABall } from '../../src/roll-a-ball.js';
import { example } from '../code/writers.js';
import ChildrenExample from '../examples/roll-a-ball/Children.js';
import childrenSource from '../examples/roll-a-ball/Children.tsx?raw';
import ControllerExample from '../examples/roll-a-ball/Controller.js';
import controllerSource from '../examples/roll-a-ball/Controller.tsx?raw';
import RefExample from '../examples/roll-a-ball/Ref.js';
import refSource from '../examples/roll-a-ball/Ref.tsx?raw';
import { ROOMS } from '../server/addresses.js';
import { REPLAYS } from '../server/replays.js';
import { pressing } from '../support/combine.js';
import { expectCall, hasStatus, showsText, startsAndPauses } from '../support/expectations.js';
import { sharedProps } from '../support/sharedProps.js';
import { GLASS, LEMON } from '../support/sprites.js';
import { rollABallMeta, showsYard } from './meta.js';

export default {
  ...rollABallMeta,
  title: 'Roll a Ball/Props',
  component: RollABall,
  parameters: { ...rollABallMeta.parameters, listsProps: true },
} satisfies Meta;

type Story = StoryObj<typeof RollABall>;

const game = 'roll-a-ball';

const shared = sharedProps({
  game,
  atTitle: {},
  inPlay: { parameters: { scene: { ticks: 70 } }, play: hasStatus('playing') },
  started: pressing('Start'),
  scoring: {
    parameters: { scene: { ticks: 300 } },
    play: ({ args }) => expectCall(args.onScoreChange, { game }),
  },
  ended: {
    parameters: { scene: { isRecorded: true, ticks: 20_000 } },
    play: ({ args }) =>
      expectCall(args.onGameOver, { game, scores: [0], replay: expect.stringMatching(/^akp1_/) }),
  },
  rankedArgs: { mode: 'tour' },
  replay: REPLAYS[game],
  room: ROOMS.rollABall,
  keys: {
    args: {
      keys: { up: ['KeyI'], left: ['KeyJ'], down: ['KeyK'], right: ['KeyL'], jump: ['Space'] },
    },
    play: showsText(/I J K L to roll/),
  },
  sprites: { ball: LEMON, cube: GLASS },
  fault: { args: { defaultPlayers: 9 }, text: '1 to 3' },
});

/** Try any prop in the controls. The code follows them. */
export const Playground: Story = { args: { modes: 'all' }, play: showsYard(1) };

/** How many play at first. It is read once; the title screen changes it later. */
export const DefaultPlayers: Story = { args: { defaultPlayers: 3 }, play: showsYard(3) };

/** The level that the tour or a party starts in. In the tour, those before it are open too. */
export const Level: Story = {
  args: { mode: 'tour', level: 5 },
  play: showsText(/Level 5: Pinball/),
};

export const AutoStart = shared.autoStart;
export const Sprites = shared.sprites;
export const Keys = shared.keys;
export const Replay = shared.replay;
export const BoardAndToken = shared.board;
export const Room = shared.room;

/** A function gives each tick's input. Such a game needs no focus, and enters no table. */
export const Controller: Story = {
  ...example(ControllerExample, controllerSource),
  play: hasStatus('playing'),
};

/** Children replace the default layout. `useGame` and `useGameState` feed parts of your own. */
export const Children: Story = {
  ...example(ChildrenExample, childrenSource),
  play: showsText('12 cubes in 120 seconds'),
};

/** The buttons above the game are the site's, and drive it through its ref. */
export const Ref: Story = {
  ...example(RefExample, refSource),
  async play(context) {
    const { canvas, userEvent } = context;
    await startsAndPauses(context);
    await userEvent.click(canvas.getByRole('button', { name: 'snapshot()' }));
    await expect(await canvas.findByRole('img', { name: 'The yard' })).toBeVisible();
  },
};

export const OnScoreChange = shared.onScoreChange;
export const OnGameOver = shared.onGameOver;
export const OnEvent = shared.onEvent;
