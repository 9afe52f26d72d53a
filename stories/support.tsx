import type { Decorator } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { DIFFICULTIES } from '../src/game/core/rules.js';
import { Arkapong, type ArkapongProps, type Status } from '../src/index.js';
import { HIDEABLES, LAYOUTS, LOCKS, THEMES } from '../src/store/types.js';
import { Stage, type Scene } from './Stage.js';

export const rootIn = (element: HTMLElement) => element.querySelector('[data-game]') as HTMLElement;

export const expectStatus = (element: HTMLElement, status: Status) =>
  waitFor(() => expect(rootIn(element)).toHaveAttribute('data-status', status));

export const themeControl = {
  control: 'inline-radio',
  options: THEMES,
  table: { type: { summary: 'Theme' } },
} as const;

/** The controls of the props that every game takes. */
export const sharedControls = {
  seed: { control: 'number' },
  autoStart: { control: 'boolean' },
  autoFocus: { control: 'boolean' },
  difficulty: {
    control: 'inline-radio',
    options: DIFFICULTIES,
    table: { type: { summary: 'Difficulty' } },
  },
  mode: { control: 'text' },
  modes: { control: 'text' },
  replay: { control: 'text' },
  shareUrl: { control: 'text' },
  server: { control: 'text' },
  room: { control: 'text' },
  theme: themeControl,
  layout: { control: 'inline-radio', options: LAYOUTS, table: { type: { summary: 'GameLayout' } } },
  muted: { control: 'boolean' },
  storageKey: { control: 'text' },
  keys: { control: 'object' },
  messages: { control: 'object' },
  locked: { control: 'inline-check', options: LOCKS },
  hide: { control: 'inline-check', options: HIDEABLES },
  sprites: { control: 'object' },
  scores: { control: 'object' },
  slots: { control: false },
  controller: { control: false },
  className: { control: 'text' },
  style: { control: 'object' },
  children: { control: false },
} as const;

/** Some props are read once, so a change of control mounts a new game. */
export const keyOf = (props: object) => JSON.stringify({ ...props, children: null });

export const expectCall = (callback: unknown, detail: object) =>
  waitFor(() => expect(callback).toHaveBeenCalledWith(expect.objectContaining(detail)));

/** The controls of a part's story: the scene, and the props of the game around the part. */
export type PartArgs = Scene & Pick<ArkapongProps, 'theme' | 'defaultOptions' | 'autoStart'>;

const aroundIt = { table: { category: 'The game around it' } };

const inGame: Decorator<PartArgs> = (Story, { args, parameters }) => {
  const { status, ticks, state, ...props } = args;
  return (
    <Arkapong key={JSON.stringify(args)} seed={7} {...props} style={parameters.gameStyle}>
      <Story />
      {!props.autoStart && <Stage status={status} ticks={ticks} state={state} />}
    </Arkapong>
  );
};

/** What the stories of all parts share. */
export const partMeta = {
  decorators: [inGame],
  args: { status: 'playing', ticks: 0, state: {}, theme: 'dark', autoStart: false } as PartArgs,
  argTypes: {
    status: {
      ...aroundIt,
      control: 'inline-radio',
      options: ['ready', 'playing', 'paused', 'over'],
    },
    ticks: { ...aroundIt, control: { type: 'range', min: 0, max: 1800, step: 30 } },
    state: { ...aroundIt, control: 'object' },
    theme: { ...themeControl, ...aroundIt },
    defaultOptions: { ...aroundIt, control: 'object' },
    autoStart: { ...aroundIt, control: 'boolean' },
  },
} as const;
