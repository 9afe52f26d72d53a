import type { Meta, StoryObj } from '@storybook/react-vite';
import { Arkapong } from '../../src/index.js';
import type { Loading } from '../../src/store/session/state.js';
import { arkapongMeta } from '../arkapong/meta.js';
import type { Scene } from '../Stage.js';
import { showsAlert, showsButton, showsDialog } from '../support/expectations.js';

/** Whatever goes wrong stays in the game's box, and `onError` hears of it. The waits and failures here are staged. */
export default {
  ...arkapongMeta,
  title: 'Screens/Waits and faults',
  component: Arkapong,
  parameters: { ...arkapongMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof Arkapong>;

const waitingFor = (loading: Loading): { scene: Scene } => ({
  scene: { status: 'ready', finish: ({ store }) => store.setState({ loading }) },
});

const failingWith = (error: Error): { scene: Scene } => ({
  scene: { ticks: 100, finish: (shell) => shell.fail(error) },
});

/** A mode's code is fetched when it is first wanted. */
export const LoadingAMode: Story = {
  args: { mode: 'survival' },
  parameters: waitingFor({ subject: 'mode', progress: 0 }),
  play: showsDialog('Loading…'),
};

/** A saved game, like a replay, is played from its start to get back to where it was. */
export const OpeningASave: Story = {
  parameters: waitingFor({ subject: 'save', progress: 0.6 }),
  play: showsDialog('Opening your game…'),
};

/** The network failed while a mode was being fetched. */
export const LoadFailed: Story = {
  args: { mode: 'campaign' },
  parameters: waitingFor({
    subject: 'mode',
    progress: 0,
    failure: { error: new Error('Failed to fetch'), retry() {} },
  }),
  play: showsDialog('The game did not load', 'Try again'),
};

/** It names the value and what is allowed. Mend it in the controls, and the game runs. */
export const BadProp: Story = { args: { rows: 5 }, play: showsAlert('rows must be') };

/** A level's problem is named with its place in the text. */
export const BadLevels: Story = {
  args: { mode: 'campaign', levels: 'ooo\no?o' },
  play: showsAlert('line 2, column 2'),
};

/** Any other fault pauses the game, and may be tried again. */
export const Fault: Story = {
  parameters: failingWith(new Error('The canvas could not be drawn on.')),
  play: showsButton('Try again'),
};
