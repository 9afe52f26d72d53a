import type { Feature } from '../../store/features/feature.js';
import { fetchPacker, textOf } from '../../store/recordings/text.js';
import { REPLAY_MESSAGES } from './messages.js';
import { ViewerScreen, ViewerTip } from './slots.js';
import { replayPropFollower } from './watch.js';

/** Watching and sharing games, the `replay` prop, and the `replay` that `onGameOver` is given. */
export const replays: Feature = {
  name: 'replays',
  messages: REPLAY_MESSAGES,
  loadRest: async () => (await import('./rest.js')).rest,
  setUpGame(shell) {
    shell.local.events.on('firstInput', fetchPacker);
    return {
      followProps: replayPropFollower(shell),
      describeResult: ({ recording }) => ({ replay: textOf(recording) }),
      wrappers: { screen: ViewerScreen, tip: ViewerTip },
    };
  },
};

export type { ReplayMessageName } from './sheetMessages.js';
