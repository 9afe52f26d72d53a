import type { SAVE_MESSAGES } from './messages.js';

/** The text that is fetched with this feature's sheets. */
export const SAVE_SHEET_MESSAGES = {
  noSaves: 'No saved games.',
  savedInModes: 'Saved in other modes',
  remove: 'Remove',
};

export type SaveMessageName = keyof (typeof SAVE_MESSAGES & typeof SAVE_SHEET_MESSAGES);
