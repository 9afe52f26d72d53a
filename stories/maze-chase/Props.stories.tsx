import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { MazeChase } from '../../src/maze-chase.js';
import { example } from '../code/writers.js';
import ChildrenExample from '../examples/maze-chase/Children.js';
import childrenSource from '../examples/maze-chase/Children.tsx?raw';
import ControllerExample from '../examples/maze-chase/Controller.js';
import controllerSource from '../examples/maze-chase/Controller.tsx?raw';
import RefExample from '../examples/maze-chase/Ref.js';
import refSource from '../examples/maze-chase/Ref.tsx?raw';
import { ROOMS } from '../server/addresses.js';
import { REPLAYS } from '../server/replays.js';
import { pressing } from '../support/combine.js';
import {
  expectCall,
  hasStatus,
  showsButton,
  showsDialog,
  showsText,
  startsAndPauses,
} from '../support/expectations.js';
import { sharedProps } from '../support/sharedProps.js';
import { GLASS, LEMON } from '../support/sprites.js';
import { DEFEAT, mazeMeta, VICTORY } from './meta.js';

export default {
  ...mazeMeta,
  title: 'Maze Chase/Props',
  component: MazeChase,
  parameters: { ...mazeMeta.parameters, listsProps: true },
} satisfies Meta;

type Story = StoryObj<typeof MazeChase>;

const SMALL_MAZE = `
#############
#o.........o#
#.###.#.###.#
#...........#
#.#.##-##.#.#
_.#.#HHH#.#._
#.#.#####.#.#
#.....P.....#
#############
`;

const game = 'maze-chase';
const inPlay = { parameters: { scene: { ticks: 400 } } };

const shared = sharedProps({
  game,
  atTitle: {},
  inPlay,
  started: pressing('New game'),
  scoring: {
    parameters: { scene: { state: { score: 120 } } },
    play: ({ args }) => expectCall(args.onScoreChange, { game, score: 120 }),
  },
  ended: {
    parameters: { scene: DEFEAT },
    play: ({ args }) =>
      expectCall(args.onGameOver, {
        game,
        score: 30,
        won: false,
        replay: expect.stringMatching(/^akp1_/),
      }),
  },
  rankedArgs: {},
  replay: REPLAYS[game],
  room: ROOMS.mazeChase,
  keys: {
    args: { keys: { up: ['KeyI'], left: ['KeyJ'], down: ['KeyK'], right: ['KeyL'] } },
    play: showsText('I J K L to steer'),
  },
  sprites: { player: LEMON, chaser: GLASS },
  fault: { args: { maze: SMALL_MAZE.trim().replace('P', '?') }, text: 'line 8, column 7' },
});

const expectLevel = (element: HTMLElement, level: number): Promise<void> =>
  waitFor(() =>
    expect(element.querySelector('[data-stat$=level]')).toHaveTextContent(`Level${level}`),
  );

/** Try any prop in the controls. The code follows them. */
export const Playground: Story = { args: { modes: 'all' }, play: showsDialog('Maze Chase') };

/** A maze as text, played on every level. It has high scores of its own. The level editor writes this text. */
export const Maze: Story = {
  argTypes: { maze: { control: 'text' } },
  args: { maze: SMALL_MAZE },
  parameters: { scene: { ticks: 180 } },
};

/** The first level. Three mazes take turns, and the bats get quicker. */
export const Level: Story = {
  ...inPlay,
  args: { level: 5 },
  play: ({ canvasElement }) => expectLevel(canvasElement, 5),
};

/** Clearing it wins, and the player may play on. */
export const LastLevel: Story = {
  args: { lastLevel: 1 },
  parameters: { scene: VICTORY },
  play: showsButton('Play on'),
};

export const Sprites = shared.sprites;
export const Keys = shared.keys;
export const BoardAndToken = shared.board;

export const Room = shared.room;

/** A function gives each tick's input. Such a game needs no focus, and enters no table. */
export const Controller: Story = {
  ...example(ControllerExample, controllerSource),
  play: hasStatus('playing'),
};

/** Children replace the default layout. The shared parts work in any game. */
export const Children: Story = {
  ...example(ChildrenExample, childrenSource),
  play: ({ canvasElement }) => expectLevel(canvasElement, 1),
};

/** The buttons above the game are the site's, and drive it through its ref. */
export const Ref: Story = {
  ...example(RefExample, refSource),
  async play(context) {
    await startsAndPauses(context);
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'getState()' }));
    await showsText(/\d+ sparks to go/)(context);
  },
};

export const OnScoreChange = shared.onScoreChange;
export const OnGameOver = shared.onGameOver;
export const OnEvent = shared.onEvent;
