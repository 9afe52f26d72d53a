/** Storybook's build has this in place of `src/online/rooms/socket.ts`, so no story opens a socket. */
import type { openSocket as openRealSocket } from '../../src/features/rooms/socket.js';
import { openRoom } from './room.js';

const PING_MS = 24;

export const openSocket: typeof openRealSocket = (_server, reservation, _token, handlers) => {
  const room = openRoom(reservation, handlers);
  handlers.onPing(PING_MS);
  return {
    token: () => `sample-${Math.random()}`,
    send: room.receive,
    leave: () => (room.close(), true),
  };
};
