/** The entry of the sheets' code, which is fetched when the first one is opened. */
import type { ComponentType } from 'react';
import { About } from './About.js';
import { Help } from './Help.js';
import { HighScores } from './HighScores.js';
import { SavedGames } from './SavedGames.js';
import { SettingsSheet } from './Settings.js';
import { withSheetMessages } from './withSheetMessages.js';
import { YourData } from './YourData.js';

export const SHEET_CONTENTS = {
  about: withSheetMessages(About),
  help: withSheetMessages(Help),
  highScores: withSheetMessages(HighScores),
  saves: withSheetMessages(SavedGames),
  settings: withSheetMessages(SettingsSheet),
  yourData: withSheetMessages(YourData),
} satisfies Record<string, ComponentType>;
