import { ADMIN_ROUTES } from './admin.js';
import { ADMIN_GALLERY_ROUTES } from './adminGalleries.js';
import { BOARD_ROUTES } from './boards.js';
import { CONSOLE_ROUTES } from './console.js';
import { CONTEST_ROUTES } from './contests.js';
import { GALLERY_ROUTES } from './galleries.js';
import { PLAYER_ROUTES } from './players.js';
import { PROBE_ROUTES } from './probes.js';
import { ROOM_ROUTES } from './rooms.js';
import { SCORE_ROUTES } from './scores.js';

export const ROUTES = [
  ...PROBE_ROUTES,
  ...BOARD_ROUTES,
  ...SCORE_ROUTES,
  ...PLAYER_ROUTES,
  ...GALLERY_ROUTES,
  ...ROOM_ROUTES,
  ...ADMIN_ROUTES,
  ...CONTEST_ROUTES,
  ...ADMIN_GALLERY_ROUTES,
  ...CONSOLE_ROUTES,
];
