import { ADMIN_ROUTES } from './admin.js';
import { BOARD_ROUTES } from './boards.js';
import { PLAYER_ROUTES } from './players.js';
import { PROBE_ROUTES } from './probes.js';
import { ROOM_ROUTES } from './rooms.js';
import { SCORE_ROUTES } from './scores.js';

export const ROUTES = [
  ...PROBE_ROUTES,
  ...BOARD_ROUTES,
  ...SCORE_ROUTES,
  ...PLAYER_ROUTES,
  ...ROOM_ROUTES,
  ...ADMIN_ROUTES,
];
