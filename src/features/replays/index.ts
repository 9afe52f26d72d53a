import { onDemand } from '../../components/ui/onDemand.js';
import type { Feature } from '../../store/features/feature.js';
import { fetchPacker, textOf } from '../../store/recordings/text.js';
import { REPLAY_MESSAGES } from './messages.js';
import { OpenReplayButton, ViewerScreen, ViewerTip, WatchAndShare, WatchButton } from './slots.js';
import { replayPropFollower } from './watch.js';

const LazyShare = /* @__PURE__ */ onDemand(async () => (await import('./Share.js')).Share);
const LazyOpenReplay = /* @__PURE__ */ onDemand(
  async () => (await import('./OpenReplay.js')).OpenReplay,
);

/** Watching and sharing games, the `replay` prop, and the `replay` that `onGameOver` is given. */
export const replays: Feature = {
  name: 'replays',
  messages: REPLAY_MESSAGES,
  setUpGame(shell) {
    shell.local.events.on('firstInput', fetchPacker);
    return {
      followProps: replayPropFollower(shell),
      describeResult: ({ recording }) => ({ replay: textOf(recording) }),
      wrappers: { screen: ViewerScreen, tip: ViewerTip },
      slots: {
        watchButton: WatchButton,
        resultButtons: WatchAndShare,
        tableFooter: OpenReplayButton,
      },
      sheets: {
        share: { Content: LazyShare, hiddenWith: 'replay' },
        openReplay: { Content: LazyOpenReplay, hiddenWith: 'replay' },
      },
    };
  },
};

export type { ReplayMessageName } from './sheetMessages.js';
