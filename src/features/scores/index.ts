export { scores } from './feature.js';
export { useProfile, useProfileState } from './hooks.js';
export { inboxOf } from './inbox.js';
export { profileFor, profileOf, type Profile } from './profile.js';
export { nameEventsOf, NameField, Nickname } from './ScoreEntry.js';
export { Points, ScoreRows } from './ScoreRows.js';
export type { EraseProps } from './slots.js';
export type { ScoreMessageName } from './sheetMessages.js';
