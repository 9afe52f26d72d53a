export { leaderboards } from './feature.js';
export type { OnlineMessageName } from './messages.js';

// For other features that show a server's boards. While this file only exports, no first load takes them.
export { BoardRows } from './BoardRows.js';
export { Standings, Waiting } from './BoardTable.js';
export { useServerName } from './hooks.js';
export { ONLINE_MESSAGES } from './messages.js';
export { momentText } from './momentText.js';
export { outboxFor } from './outbox.js';
export { fetchNear, type BoardView } from './useBoard.js';
