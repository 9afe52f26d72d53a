/** A story for each prop that all the games and the arcade take. Arkapong shows them all, and the others those that differ. */
import type { Args } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import type { Sprites } from '../../src/store/types.js';
import { SERVER, TOKEN } from '../server/addresses.js';
import { about, combine, pressing, type Story } from './combine.js';
import {
  expectCall,
  expectStatus,
  rootIn,
  showsAlert,
  showsButton,
  showsDialog,
  showsText,
} from './expectations.js';
import { withMountButton } from './MountButton.js';

/** What those stories need to know of one component. */
export interface Samples {
  /** The `game` that its callbacks are told. */
  game: string;
  /** Each of these leads to a state of the game. */
  atTitle: Story;
  inPlay: Story;
  /** A game that has been started, and runs. */
  started: Story;
  /** One that has begun to score. */
  scoring: Story;
  ended: Story;
  /** What the title screen of a mode with a leaderboard needs. */
  rankedArgs: Args;
  replay: string;
  room: string;
  keys: Story;
  sprites: Sprites;
  /** A prop with a bad value, and what is said of it. */
  fault: { args: Args; text: string };
}

const SUNSET = `.sunset {
  --arkapong-background: #24101f;
  --arkapong-accent: #ffb86b;
  --arkapong-wall: #ff7aa8;
}`;

const story = (description: string, ...parts: Story[]): Story =>
  combine(...parts, about(description));

const playStories = ({ atTitle, inPlay }: Samples) => ({
  seed: story('The same seed and the same moves make the same game.', inPlay, {
    args: { seed: 2024 },
  }),
  autoStart: story(
    'No title screen: the autopilot plays until the first click or tap, or Tab and Enter. It is the default for Arkapong alone.',
    atTitle,
    { args: { autoStart: true }, play: showsText('Click or tap to play') },
  ),
  autoFocus: story(
    'Takes the keyboard on mount, without scrolling. Press Mount, and the keys work with no click on the game.',
    {
      args: { autoFocus: true },
      decorators: withMountButton,
      async play({ canvas, canvasElement, userEvent }) {
        await userEvent.click(canvas.getByRole('button', { name: 'Mount' }));
        await waitFor(() => expect(rootIn(canvasElement).matches(':focus-within')).toBe(true));
      },
    },
  ),
  difficulty: story(
    'Applies from the next game. A player’s own choice in Settings wins, unless it is `locked`.',
    atTitle,
    pressing('Settings'),
    {
      args: { difficulty: 'hard' },
      async play({ canvas }) {
        await expect(
          await canvas.findByRole('button', { name: 'Hard', pressed: true }),
        ).toBeVisible();
      },
    },
  ),
  modes: story(
    'The modes that a player may pick, as a list or `all`. They pick on the title screen, in Pause or after a game.',
    atTitle,
    pressing('Modes'),
    { args: { modes: 'all' }, play: showsButton(/^Daily game/) },
  ),
});

const sharingStories = ({ atTitle, rankedArgs, replay, room }: Samples) => ({
  replay: story('A game to watch: the text that `onGameOver` gave, or a link that holds it.', {
    args: { replay },
    async play({ canvas }) {
      await expect(await canvas.findByRole('slider', { name: 'Position' })).toBeEnabled();
    },
  }),
  onReplayChange: story('A replay has opened or closed. Close this one, and `replay` is null.', {
    args: { replay, onReplayChange: fn() },
    play: ({ args }) => expectCall(args.onReplayChange, { replay, mode: 'classic' }),
  }),
  shareUrl: story(
    'The page of yours that opens replays and rooms. With it, Share offers a link beside the file and the text.',
    pressing('Share'),
    {
      args: { shareUrl: 'https://games.example/play', replay },
      play: showsButton('Copy the link'),
    },
  ),
  server: story(
    'The address of your `arkapong-server`, for leaderboards and rooms. The rows here are samples.',
    atTitle,
    pressing('High scores'),
    { args: { server: SERVER, ...rankedArgs }, play: showsText('Player 5') },
  ),
  room: story(
    'Joins a room by its code, or by a link that holds it. In this one a bot plays the friend.',
    {
      args: { server: SERVER, room },
      play: showsDialog('Room', 'I’m ready'),
    },
  ),
});

const contestStories = ({ game, started }: Samples) => ({
  board: story(
    'A contest that staff have made. Its rules come from the server. `token` is your JWT for the player, or a function that fetches it.',
    {
      args: { server: SERVER, board: `${game}-cup`, token: TOKEN },
      play: showsText('5 attempts left today'),
    },
  ),
  limits: story(
    '`lives` and `seconds` shorten any solo mode that has lives, or no clock of its own.',
    started,
    {
      args: { lives: 1, seconds: 90 },
      play: ({ canvasElement }) => expectStatus(canvasElement, 'playing'),
    },
  ),
  onBeforeStart: story(
    'Asked before each game. Return `false` to stop it, `{ seed }` to choose its seed, or a promise of either.',
    started,
    {
      args: { onBeforeStart: fn() },
      play: ({ args }) => expectCall(args.onBeforeStart, { game }),
    },
  ),
});

const lookStories = ({ atTitle, inPlay, sprites }: Samples) => ({
  className: story(
    'Goes on the root element: a place for the game’s size and its CSS variables.',
    inPlay,
    {
      args: { className: 'sunset' },
      parameters: { css: SUNSET },
      play: ({ canvasElement }) =>
        waitFor(() =>
          expect(canvasElement.querySelector('.sunset .akp-arena')).toHaveStyle({
            backgroundColor: '#24101f',
          }),
        ),
    },
  ),
  style: story('The same, inline. This is a phone’s width, with square corners.', inPlay, {
    args: { style: { maxWidth: 360, '--arkapong-radius': '0px' } },
    async play({ canvasElement }) {
      await expect(rootIn(canvasElement).offsetWidth).toBeLessThanOrEqual(360);
    },
  }),
  sprites: story('Your images in place of ours: any address, or here `data:` ones.', inPlay, {
    args: { sprites },
  }),
  slots: story(
    'Room for a logo on the title screen, and for a call to action under the final score.',
    atTitle,
    {
      args: {
        slots: {
          title: <b style={{ fontSize: 32, color: 'gold' }}>The Lemonade Cup</b>,
          gameOver: <b>Half price all week</b>,
        },
      },
      play: showsText('The Lemonade Cup'),
    },
  ),
  messages: story(
    'Replaces any text that a player sees or hears. Languages has whole translations.',
    atTitle,
    {
      args: {
        messages: { highScores: 'Hall of fame', help: 'How to play', settings: 'Preferences' },
      },
      play: showsButton('Hall of fame'),
    },
  ),
});

const settingStories = ({ atTitle, keys }: Samples) => ({
  muted: story(
    'Starts silent, as the crossed-out speaker shows. The player can still turn the sound on.',
    atTitle,
    { args: { muted: true }, play: showsButton('Unmute') },
  ),
  keys: story(
    'Replaces an action’s keys, by `KeyboardEvent.code`. The hints follow.',
    atTitle,
    keys,
  ),
  storageKey: story(
    'The prefix of what is stored, which keeps one site’s games apart. Muting this one has written `my-site:v1:settings`.',
    atTitle,
    pressing('Mute'),
    {
      args: { storageKey: 'my-site' },
      play: () =>
        waitFor(() => expect(localStorage.getItem('my-site:v1:settings')).toBe('{"muted":true}')),
    },
  ),
  locked: story(
    'Your values hold, and their controls are gone. Here Settings has no difficulty and no keys.',
    atTitle,
    pressing('Settings'),
    {
      args: { difficulty: 'hard', locked: ['difficulty', 'keys'] },
      async play({ canvas }) {
        await expect(await canvas.findByRole('button', { name: 'Light' })).toBeVisible();
        await expect(canvas.queryByRole('button', { name: 'Easy' })).toBeNull();
      },
    },
  ),
  hide: story('Leaves screens and buttons out. Pause and mute always stay.', atTitle, {
    args: { hide: ['help', 'scores', 'about', 'options', 'fullscreen'] },
    async play({ canvas }) {
      await expect(await canvas.findByRole('button', { name: 'Settings' })).toBeVisible();
      await expect(canvas.queryByRole('button', { name: 'Help' })).toBeNull();
    },
  }),
  scores: story('Your own table, in place of the device’s.', atTitle, pressing('High scores'), {
    argTypes: { scores: { control: 'object' } },
    args: {
      scores: [
        { name: 'Sales', score: 120 },
        { name: 'Support', score: 85 },
      ],
    },
    play: showsDialog('High scores', '1Sales1202Support85'),
  }),
});

const callbackStories = ({ game, atTitle, started, scoring, ended, room, fault }: Samples) => ({
  onScoreChange: story(
    'Each callback gets one object. Click the game and play: the latest calls are listed under it.',
    scoring,
    {
      args: { onScoreChange: fn() },
    },
  ),
  onStatusChange: story('The status is `ready`, `playing`, `paused` or `over`.', started, {
    args: { onStatusChange: fn() },
    async play({ args, canvasElement }) {
      await expectStatus(canvasElement, 'playing');
      await expectCall(args.onStatusChange, { game, status: 'playing' });
    },
  }),
  onModeChange: story(
    'The game has turned to another mode. Here the player has picked the daily game.',
    atTitle,
    pressing('Modes', 'Daily game'),
    {
      args: { modes: 'all', onModeChange: fn() },
      play: ({ args }) => expectCall(args.onModeChange, { game, mode: 'daily' }),
    },
  ),
  onGameOver: story(
    'The result of a game that has ended, with a `replay` that your server can check.',
    ended,
    {
      args: { onGameOver: fn() },
    },
  ),
  onEvent: story('Every event of the player’s game, in order. These are the last of a game.', {
    parameters: ended.parameters,
    args: { onEvent: fn() },
    play: ({ args }) => expectCall(args.onEvent, { game, event: { type: 'gameOver' } }),
  }),
  onSettingsChange: story(
    'The player has changed a setting. Here they have muted the game.',
    atTitle,
    pressing('Mute'),
    {
      args: { onSettingsChange: fn() },
      play: ({ args }) =>
        expectCall(args.onSettingsChange, { settings: expect.objectContaining({ muted: true }) }),
    },
  ),
  onRoomChange: story('The player has entered or left a room, or its players have changed.', {
    args: { server: SERVER, room, onRoomChange: fn() },
    play: ({ args }) => expectCall(args.onRoomChange, { room, seat: 1 }),
  }),
  onError: story(
    'A bad prop never throws. The game’s box names it, and the page around it stays.',
    {
      args: { ...fault.args, onError: fn() },
      async play(context) {
        await showsAlert(fault.text)(context);
        const error = expect.objectContaining({ message: expect.stringContaining(fault.text) });
        await expectCall(context.args.onError, { error });
      },
    },
  ),
});

export const sharedProps = (samples: Samples) => ({
  ...playStories(samples),
  ...sharingStories(samples),
  ...contestStories(samples),
  ...lookStories(samples),
  ...settingStories(samples),
  ...callbackStories(samples),
});
