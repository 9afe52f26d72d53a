/** The entry of this feature's sheets, which is fetched when one is opened. */
export { HighScores } from './HighScores.js';
export { StoredData } from './StoredData.js';
