import type { Meta, StoryObj } from '@storybook/react-vite';
import { example } from '../code/writers.js';
import NoFeaturesExample from '../examples/core/NoFeatures.js';
import noFeaturesSource from '../examples/core/NoFeatures.tsx?raw';
import OwnGameExample from '../examples/core/OwnGame.js';
import ownGameSource from '../examples/core/OwnGame.tsx?raw';
import { showsButton, showsDialog } from '../support/expectations.js';

/** `Game` plays any game, with the features that it is given. It takes every prop that our games share. */
export default {
  title: 'Your own game',
  parameters: { controls: { disable: true } },
} satisfies Meta;

/** Rules and one `draw` function make a whole game. */
export const OwnGame: StoryObj = {
  ...example(OwnGameExample, ownGameSource),
  play: showsDialog('Coins', 'High scores'),
};

/** The arcade's `games` may mix yours with ours. */
export const InTheArcade: StoryObj = {
  ...example(() => <OwnGameExample isInArcade />, ownGameSource),
  play: showsButton('Coins'),
};

/** With no `features` there are no scores, saves or replays, and none of their code. */
export const NoFeatures: StoryObj = {
  ...example(NoFeaturesExample, noFeaturesSource),
  play: showsDialog('Maze Chase'),
};
