/** Every message that the library has, in English. */
import { ARCADE_MESSAGES } from '../src/components/arcade/messages.js';
import { loadGame } from '../src/components/games/load.js';
import { CONTEST_MESSAGES } from '../src/features/contests/messages.js';
import { DAILY_MESSAGES } from '../src/features/daily/messages.js';
import { FORMATS } from '../src/features/editor/format.js';
import { EDITOR_MESSAGES } from '../src/features/editor/messages.js';
import { GALLERY_MESSAGES } from '../src/features/gallery/messages.js';
import { ONLINE_MESSAGES } from '../src/features/leaderboards/messages.js';
import { REPLAY_SHEET_MESSAGES } from '../src/features/replays/sheetMessages.js';
import { ENTRANCE_MESSAGES } from '../src/features/rooms/entranceMessages.js';
import { ROOM_MESSAGES } from '../src/features/rooms/messages.js';
import { SAVE_MESSAGES } from '../src/features/saves/messages.js';
import { SAVE_SHEET_MESSAGES } from '../src/features/saves/sheetMessages.js';
import { SCORE_REST_MESSAGES } from '../src/features/scores/restMessages.js';
import { SCORE_SHEET_MESSAGES } from '../src/features/scores/sheetMessages.js';
import { IMPORT_MESSAGES } from '../src/game/core/import/notes.js';
import { GAMES } from '../src/games.js';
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
  SCORE_REST_MESSAGES,
  SCORE_SHEET_MESSAGES,
  SAVE_MESSAGES,
  SAVE_SHEET_MESSAGES,
  REPLAY_SHEET_MESSAGES,
  ENTRANCE_MESSAGES,
  ONLINE_MESSAGES,
  ROOM_MESSAGES,
  DAILY_MESSAGES,
  CONTEST_MESSAGES,
  EDITOR_MESSAGES,
  IMPORT_MESSAGES,
  GALLERY_MESSAGES,
  ...FORMATS.map((format) => format.messages),
);
