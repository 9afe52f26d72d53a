import type { Meta, StoryObj } from '@storybook/react-vite';
import { createElement, type ComponentType, type CSSProperties } from 'react';
import { expect } from 'storybook/test';
import type { PartProps } from '../../src/components/ui/partAttributes.js';
import { Arkapong, type ArkapongProps } from '../../src/index.js';
import { THEMES } from '../../src/store/types.js';
import type { CodeWriter } from '../code/shownCode.js';
import { writeApp } from '../code/writeApp.js';
import { withCss } from '../code/writers.js';
import { Stage, type Scene } from '../Stage.js';
import { oneOf, placingControls } from './controls.js';
import { keyOf } from './gameMeta.js';

/** The part's own props, the scene, and the props of the game around it. */
export type PartArgs = PartProps &
  Pick<Scene, 'status' | 'ticks' | 'state'> &
  Pick<ArkapongProps, 'theme' | 'defaultOptions' | 'autoStart' | 'storageKey'>;

/** A story shows its part alone. Its code adds those that a game cannot be played without. */
const NEEDED_PARTS = ['ArenaGrid', 'GameOverDialog'];

const usageOfPart =
  (name: string): CodeWriter =>
  ({ className, style, theme, defaultOptions, autoStart }, { css, gameStyle }) => {
    const names = NEEDED_PARTS.includes(name) ? NEEDED_PARTS : [name, ...NEEDED_PARTS];
    const parts = names.map((part) =>
      createElement(part, part === name ? { className, style } : {}),
    );
    const props = { theme, defaultOptions, autoStart, style: gameStyle };
    return writeApp('arkapong', withCss(createElement('Arkapong', props, ...parts), css));
  };

const aroundIt = { table: { category: 'The game around it' } };
const staging = { table: { category: 'The scene' } };

/** What the stories of all parts share. */
export const partMeta = (name: string, Part: ComponentType<PartProps>): Meta<PartArgs> => ({
  args: { status: 'playing', ticks: 0, state: {}, autoStart: false },
  argTypes: {
    ...placingControls,
    theme: { ...aroundIt, ...oneOf(THEMES) },
    defaultOptions: { ...aroundIt, control: 'object' },
    autoStart: { ...aroundIt, control: 'boolean' },
    status: { ...staging, ...oneOf(['ready', 'playing', 'paused', 'over']) },
    ticks: { ...staging, control: { type: 'range', min: 0, max: 1800, step: 30 } },
    state: { ...staging, control: 'object' },
  },
  parameters: { code: usageOfPart(name), listsProps: true },
  render(args, { parameters }) {
    const { status, ticks, state, className, style, ...props } = args;
    return (
      <Arkapong key={keyOf(args)} seed={7} {...props} style={parameters.gameStyle}>
        <Part className={className} style={style} />
        {!props.autoStart && <Stage status={status} ticks={ticks} state={state} />}
      </Arkapong>
    );
  },
});

const PLACED: CSSProperties = { width: '70%', alignSelf: 'flex-end' };

/** The two props of a part that takes up room. */
export const placingStories = (): Record<'className' | 'style', StoryObj<PartArgs>> => ({
  className: {
    args: { className: 'centred' },
    parameters: {
      css: '.centred { width: 70%; align-self: center }',
      docs: { description: { story: 'Places the part. The game is a flex column.' } },
    },
    async play({ canvasElement }) {
      await expect(canvasElement.querySelector('.centred')).toHaveStyle({ alignSelf: 'center' });
    },
  },
  style: {
    args: { style: PLACED },
    parameters: { docs: { description: { story: 'The same, inline.' } } },
    async play({ canvasElement }) {
      await expect(canvasElement.querySelector('.akp-part')).toHaveStyle({ alignSelf: 'flex-end' });
    },
  },
});
