/** A player in a room with no browser: the real shell and client, on frames from a timer. The benchmark uses it too. */
import { loadGame } from '../../src/components/games/load.js';
import { shellFor } from '../../src/components/root/shellFor.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { accessOf } from '../../src/features/rooms/access.js';
import { setUpRooms } from '../../src/features/rooms/plugin.js';
import { progressCalls } from '../../src/store/session/callbacks.js';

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
  const shell = shellFor(game, config);
  const heard = Object.fromEntries(CALLBACKS.map((name) => [name, []]));
  shell.host.follow(
    Object.fromEntries(CALLBACKS.map((name) => [name, (detail) => heard[name].push(detail)])),
  );
  shell.store.subscribe((now, before) => shell.host.emit(...progressCalls(now, before)));
  shell.configure(config);
  shell.setPage({ onScreen: true, focused: true });
  const rooms = await setUpRooms(shell, await accessOf(shell).loadModes());

  let played = performance.now() * 0.06;
  const frames = setInterval(() => {
    const ticks = Math.floor(performance.now() * 0.06 - played);
    played += ticks;
    if (ticks === 0 || player.isHidden) return;
    player.beforeFrame?.(shell.frames.getState().state);
    shell.advance(Math.min(ticks, 15), 0);
  }, 4);

  const player = {
    shell,
    rooms,
    heard,
    /** It then gets no frames. */
    isHidden: false,
    beforeFrame: undefined,
    room: () => rooms.store.getState(),
    status: () => shell.store.getState().status,
    close: () => (clearInterval(frames), rooms.leave()),
  };
  return player;
}
