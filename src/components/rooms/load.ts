/** The way to the rooms' code, which is fetched only when a player goes online. */
import type { Rooms } from '../../online/rooms/rooms.js';
import type { GameSession } from '../games/definition.js';
import { onDemand } from '../ui/onDemand.js';

const load = (): Promise<typeof import('./parts.js')> => import('./parts.js');

export const RoomScreens = /* @__PURE__ */ onDemand(async () => (await load()).RoomScreens);
export const RoomResult = /* @__PURE__ */ onDemand(async () => (await load()).RoomResult);
export const RoomMenu = /* @__PURE__ */ onDemand(async () => (await load()).RoomMenu);

/** The latest wish of each session. An earlier one that is still loading is dropped. */
const wishes = new WeakMap<GameSession, object>();

export function withRooms(session: GameSession, act: (rooms: Rooms) => void): void {
  const { store, root, warn } = session;
  if (!store.getState().config.server) return warn(new Error('Rooms need the server prop.'), '');
  if (!session.game.modes?.rooms) return warn(new Error(`${session.id} has no rooms.`), '');
  wishes.set(session, act);
  load()
    .then(({ roomsOf }) => roomsOf(session))
    .then((rooms) => wishes.get(session) === act && root.current && act(rooms))
    .catch((cause: unknown) => warn(cause, store.getState().config.messages.loadFailed));
}

export function leaveRoom(session: GameSession): void {
  wishes.delete(session);
  session.store.getState().room?.leave();
}
