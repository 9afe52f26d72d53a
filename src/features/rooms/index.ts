import type { GameId } from '../../games.js';
import type { Config } from '../../store/config/config.js';
import type { Feature } from '../../store/features/feature.js';
import { loadWhile } from '../../store/features/loadWhile.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { GameHandle } from '../../store/session/handle.js';
import { isInMatch } from '../../store/session/state.js';
import { scores } from '../scores/index.js';
import { accessOf, type RoomDefinitions } from './access.js';
import { leaveRoom, withRooms } from './load.js';

/** What rooms add to a game's `ref`. */
export interface RoomActions {
  /** Makes a room on the `server`. `onRoomChange` gives its code. */
  createRoom(): void;
  /** Takes a room's code, or a link that holds it. */
  joinRoom(code: string): void;
  leaveRoom(): void;
}

function handleFor(shell: GameShell): RoomActions & Pick<GameHandle, 'pause' | 'restart'> {
  const unlessInRoom = (name: 'pause' | 'restart') => (): void =>
    isInMatch(shell.store.getState())
      ? shell.warn(new Error(`${name}() is refused in a room, whose match is everyone’s.`), '')
      : shell[name]();
  return {
    createRoom: () => withRooms(shell, (rooms) => rooms.create()),
    joinRoom: (code) => withRooms(shell, (rooms) => rooms.join(String(code))),
    leaveRoom: () => leaveRoom(shell),
    pause: unlessInRoom('pause'),
    restart: unlessInRoom('restart'),
  };
}

const connectionOf = ({ server, storageKey }: Config): string | undefined =>
  server ? JSON.stringify([server, storageKey]) : undefined;

/** What every game and the picker have of rooms: the ref's methods, and the privacy text. */
export const roomBasics: Feature = {
  name: 'room basics',
  requires: [scores],
  setUp: (shell) => ({
    attach: () => loadWhile(shell, connectionOf, () => import('./entrance.js')),
  }),
  setUpGame: (shell) => ({ handle: handleFor(shell) }),
};

const roomsOf = (game: GameId, loadModes: () => Promise<RoomDefinitions>): Feature => ({
  name: `${game} rooms`,
  requires: [roomBasics],
  setUpGame(shell) {
    if (shell.id === game) accessOf(shell).loadModes = loadModes;
    return {};
  },
});

// One for each game, so that a preset bundles only its own game's.
export const arkapongRooms = /* @__PURE__ */ roomsOf(
  'arkapong',
  async () => (await import('./games/arkapong/modes.js')).ROOM_MODES,
);
export const mazeChaseRooms = /* @__PURE__ */ roomsOf(
  'maze-chase',
  async () => (await import('./games/maze-chase/modes.js')).ROOM_MODES,
);
export const rollABallRooms = /* @__PURE__ */ roomsOf(
  'roll-a-ball',
  async () => (await import('./games/roll-a-ball/modes.js')).ROOM_MODES,
);

/** Play across the network, for our three games. */
export const rooms: Feature = {
  name: 'rooms',
  requires: [arkapongRooms, mazeChaseRooms, rollABallRooms],
};

export type { RoomMessageName } from './messages.js';
