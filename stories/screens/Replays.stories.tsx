import type { Meta, StoryObj } from '@storybook/react-vite';
import { MazeChase } from '../../src/maze-chase.js';
import { DEFEAT, mazeMeta } from '../maze-chase/meta.js';
import { REPLAYS } from '../server/replays.js';
import type { Scene } from '../Stage.js';
import { showsAlert, showsButton, showsDialog } from '../support/expectations.js';

/** Every game is recorded as it is played, so it can be saved, watched again and shared. */
export default {
  ...mazeMeta,
  title: 'Screens/Saves and replays',
  component: MazeChase,
  parameters: { ...mazeMeta.parameters },
} satisfies Meta;

type Story = StoryObj<typeof MazeChase>;

const PAUSED: Scene = { status: 'paused', isRecorded: true, ticks: 240 };
const replay = REPLAYS['maze-chase'];

/** Nothing is stored before the player's yes. */
export const SaveAndQuit: Story = {
  parameters: { scene: PAUSED, presses: ['Save and quit'] },
  play: showsDialog(/^Keep this game/, 'Yes'),
};

/** A saved game is offered on the title screen. */
export const Continue: Story = {
  parameters: { scene: PAUSED, presses: ['Save and quit', 'Yes'] },
  play: showsButton(/^Continue/),
};

/** A new game would replace the saved one, so it asks first. */
export const NewGameAsks: Story = {
  parameters: { scene: PAUSED, presses: ['Save and quit', 'Yes', 'New game'] },
  play: showsDialog('Start a new game?', 'Your saved game'),
};

/** A game's end offers Watch and Share. */
export const AfterAGame: Story = { parameters: { scene: DEFEAT }, play: showsButton('Watch') };

/** A replay can be paused, sought through and sped up. */
export const Viewer: Story = { args: { replay }, play: showsButton('Try this seed') };

/** Without `shareUrl`, a replay goes as text or as a file. */
export const Share: Story = {
  args: { replay },
  parameters: { presses: ['Share'] },
  play: showsButton('Copy as text'),
};

/** Where a friend opens that text or file. */
export const OpenAReplay: Story = {
  parameters: { presses: ['High scores', 'Open a replay'] },
  play: showsDialog('Open a replay', 'Choose a file'),
};

export const DamagedReplay: Story = {
  args: { replay: replay.slice(0, 100) },
  play: showsAlert('damaged'),
};
