/** Every message that the library has, in English. */
import { ARCADE_MESSAGES } from '../src/components/arcade/messages.js';
import { FORMATS } from '../src/components/editor/format.js';
import { EDITOR_MESSAGES } from '../src/components/editor/messages.js';
import { loadGame } from '../src/components/games/load.js';
import { GAMES } from '../src/games.js';
import { ONLINE_MESSAGES } from '../src/online/messages.js';
import { ROOM_MESSAGES } from '../src/online/rooms/messages.js';
import { SHARED_MESSAGES } from '../src/store/config/messages.js';
import { SHEET_MESSAGES } from '../src/store/config/sheetMessages.js';

const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
const modes = await Promise.all(
  games.flatMap((game) => Object.values(game.modes?.loaders ?? {}).map((load) => load())),
);

const helps = await Promise.all(games.map((game) => game.view.loadHelp()));

export const ENGLISH = Object.assign(
  {},
  SHARED_MESSAGES,
  SHEET_MESSAGES,
  ARCADE_MESSAGES,
  ...[...games, ...modes].map((game) => game.text.messages),
  ...helps.map((help) => help.messages),
  ONLINE_MESSAGES,
  ROOM_MESSAGES,
  EDITOR_MESSAGES,
  ...FORMATS.map((format) => format.messages),
);
