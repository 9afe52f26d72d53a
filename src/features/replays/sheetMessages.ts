import { SHARING_MESSAGES } from '../../store/config/sharingMessages.js';
import type { REPLAY_MESSAGES } from './messages.js';
import { REPLAY_REST_MESSAGES } from './restMessages.js';

/** The text that is fetched with this feature's sheets. */
export const REPLAY_SHEET_MESSAGES = {
  ...SHARING_MESSAGES,
  ...REPLAY_REST_MESSAGES,
  position: 'Position',
  timeOfLength: '{time} of {length}',
  speed: 'Speed: {speed}×',
  trySeed: 'Try this seed',
  copyText: 'Copy as text',
  shareMessage: 'I scored {score} in {game}. Watch it, and try the same game!',
  tooLongForLink: 'This replay is too long for a link. Send it as a file.',
  howToOpen: 'A friend opens the text or file in High scores, with “Open a replay”.',
  chooseFile: 'Choose a file',
  pasteReplay: 'Or paste a replay or its link',
  play: 'Play',
  close: 'Close',
};

export type ReplayMessageName = keyof (typeof REPLAY_MESSAGES & typeof REPLAY_SHEET_MESSAGES);
