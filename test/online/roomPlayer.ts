/** A player in a room with no browser: the real session and client, on frames from a timer. The benchmark uses it too. */
import { loadGame } from '../../src/components/games/load.js';
import { roomsOf } from '../../src/components/rooms/parts.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { progressCalls } from '../../src/store/session/callbacks.js';
import { createSession } from '../../src/store/session/session.js';

const CALLBACKS = ['onEvent', 'onGameOver', 'onRoomChange'];

export async function roomPlayer(id, server, props = {}) {
  const game = await loadGame(id);
  const config = checkGameProps(game, {
    storageKey: null,
    autoStart: false,
    modes: 'all',
    server,
    ...props,
  });
  const session = createSession(game, config);
  const heard = Object.fromEntries(CALLBACKS.map((name) => [name, []]));
  session.site.follow(
    Object.fromEntries(CALLBACKS.map((name) => [name, (detail) => heard[name].push(detail)])),
  );
  session.store.subscribe((now, before) => session.site.tell(...progressCalls(now, before)));
  session.configure(config);
  session.setPage({ onScreen: true, focused: true });
  const rooms = await roomsOf(session);

  let played = performance.now() * 0.06;
  const frames = setInterval(() => {
    const ticks = Math.floor(performance.now() * 0.06 - played);
    played += ticks;
    if (ticks === 0 || player.isHidden) return;
    player.beforeFrame?.(session.frames.getState().state);
    session.advance(Math.min(ticks, 15), 0);
  }, 4);

  const player = {
    session,
    rooms,
    heard,
    /** It then gets no frames. */
    isHidden: false,
    beforeFrame: undefined,
    room: () => rooms.store.getState(),
    status: () => session.store.getState().status,
    close: () => (clearInterval(frames), rooms.leave()),
  };
  return player;
}
