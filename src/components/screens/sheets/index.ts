/** The entry of the core's sheets, which is fetched when the first one is opened. */
import type { ComponentType } from 'react';
import { SHEET_MESSAGES } from '../../../store/config/sheetMessages.js';
import { Modes } from './Modes.js';
import { withMessages } from '../../ui/withMessages.js';
import { About, YourData } from './About.js';
import { Help } from './Help.js';
import { SettingsSheet } from './Settings.js';

const sheet = (Content: ComponentType): ComponentType => withMessages(SHEET_MESSAGES, Content);

export const SHEET_CONTENTS = {
  about: sheet(About),
  help: sheet(Help),
  modes: sheet(Modes),
  settings: sheet(SettingsSheet),
  yourData: sheet(YourData),
};
