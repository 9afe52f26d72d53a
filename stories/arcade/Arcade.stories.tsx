import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Arcade } from '../../src/arcade.js';
import { ARCADE, GAMES } from '../../src/games.js';
import { example, usageOf } from '../code/writers.js';
import ControllerExample from '../examples/arcade/Controller.js';
import controllerSource from '../examples/arcade/Controller.tsx?raw';
import GameExample from '../examples/arcade/Game.js';
import gameSource from '../examples/arcade/Game.tsx?raw';
import RefExample from '../examples/arcade/Ref.js';
import refSource from '../examples/arcade/Ref.tsx?raw';
import { ROOMS } from '../server/addresses.js';
import { REPLAYS } from '../server/replays.js';
import { combine, pressing } from '../support/combine.js';
import { callback, gameControls, oneOf } from '../support/controls.js';
import {
  expectCall,
  hasStatus,
  showsButton,
  showsDialog,
  showsText,
  startsAndPauses,
} from '../support/expectations.js';
import { keyOf } from '../support/gameMeta.js';
import { sharedProps } from '../support/sharedProps.js';
import { GLASS, LEMON } from '../support/sprites.js';

/**
 * A picker for all the games, which loads each one only when it is chosen. It hands the props that all
 * games share to that game. Arkapong's Props page has a story for each.
 */
export default {
  title: 'Arcade',
  component: Arcade,
  argTypes: {
    ...gameControls([...new Set(GAMES.flatMap(({ modes }) => modes))]),
    game: oneOf(GAMES.map(({ id }) => id)),
    games: { control: 'inline-check', options: GAMES.map(({ id }) => id) },
    onGameChange: callback('game'),
  },
  parameters: { code: usageOf(ARCADE), listsProps: true },
  render: (props) => <Arcade key={keyOf(props)} {...props} />,
} satisfies Meta<typeof Arcade>;

type Story = StoryObj<typeof Arcade>;

const atTitle = pressing('Maze Chase');
const started = pressing('Maze Chase', 'New game');

const shared = sharedProps({
  game: 'maze-chase',
  atTitle,
  inPlay: combine(pressing('Arkapong'), {
    args: { autoStart: true },
    play: showsText('Click or tap to play'),
  }),
  started,
  scoring: started,
  ended: started,
  rankedArgs: {},
  replay: REPLAYS.arkapong,
  room: ROOMS.arkapong,
  keys: {
    args: {
      keys: { up: ['KeyI'], left: ['KeyJ'], down: ['KeyK'], right: ['KeyL'], jump: ['Space'] },
    },
    play: showsText('I J K L to steer'),
  },
  sprites: { ball: LEMON, chaser: GLASS },
  fault: { args: { server: 'ftp://scores.example' }, text: 'server' },
});

/** Try any prop in the controls. The code follows them. */
export const Playground: Story = { args: { modes: 'all' }, play: showsButton('Roll a Ball') };

/** With `game`, the site says what is on show. A player's choice only calls `onGameChange`. */
export const Game: Story = { ...example(GameExample, gameSource), play: showsDialog('Maze Chase') };

/** A game is fetched when it is chosen, and has a way back, which gives null. */
export const OnGameChange: Story = {
  args: { onGameChange: fn() },
  parameters: atTitle.parameters,
  async play({ args, canvas }) {
    await waitFor(() => expect(canvas.getByRole('button', { name: 'All games' })).toBeVisible());
    await expectCall(args.onGameChange, { game: 'maze-chase' });
  },
};

export const Modes = shared.modes;
export const Replay = shared.replay;
export const Room = shared.room;

/** It is asked in every game. This one plays Arkapong, and leaves the others to the player. */
export const Controller: Story = combine(
  example(ControllerExample, controllerSource),
  pressing('Arkapong'),
  { play: hasStatus('playing') },
);

/** The ref drives the game on show. */
export const Ref: Story = combine(
  example(RefExample, refSource),
  atTitle,
  { play: showsDialog('Maze Chase') },
  { play: startsAndPauses },
);

export const OnStatusChange = shared.onStatusChange;
