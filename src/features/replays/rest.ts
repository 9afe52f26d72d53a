/** The replays' buttons and sheets, which are fetched when a player comes. */
import { onDemand } from '../../components/ui/onDemand.js';
import type { FeatureParts } from '../../store/features/feature.js';
import { OpenReplayButton, WatchAndShare, WatchButton } from './buttons.js';
import { REPLAY_REST_MESSAGES } from './restMessages.js';

const LazyShare = /* @__PURE__ */ onDemand(async () => (await import('./Share.js')).Share);
const LazyOpenReplay = /* @__PURE__ */ onDemand(
  async () => (await import('./OpenReplay.js')).OpenReplay,
);

export const rest: FeatureParts = {
  messages: REPLAY_REST_MESSAGES,
  setUpGame: () => ({
    slots: {
      watchButton: WatchButton,
      resultButtons: WatchAndShare,
      tableFooter: OpenReplayButton,
    },
    sheets: {
      share: { Content: LazyShare, hiddenWith: 'replay' },
      openReplay: { Content: LazyOpenReplay, hiddenWith: 'replay' },
    },
  }),
};
