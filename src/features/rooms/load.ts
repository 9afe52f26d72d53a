/** Fetches the rooms' code, which is wanted only when a player goes online. */
import type { GameShell } from '../../store/session/gameShell.js';
import { accessOf } from './access.js';
import type { Rooms } from './rooms.js';

export function withRooms(shell: GameShell, act: (rooms: Rooms) => void): void {
  const access = accessOf(shell);
  const { rooms, loadModes } = access;
  if (!shell.store.getState().config.server)
    return shell.warn(new Error('Rooms need the server prop.'), '');
  if (!loadModes) return shell.warn(new Error(`${shell.id} has no rooms.`), '');
  if (rooms) return act(rooms);
  access.pending = act;
  shell.loader.load({
    subject: 'mode',
    async run() {
      const [{ setUpRooms }, definitions] = await Promise.all([import('./plugin.js'), loadModes()]);
      const loaded = await setUpRooms(shell, definitions);
      return () => void (shell.root.current && access.pending?.(loaded));
    },
  });
}

export function leaveRoom(shell: GameShell): void {
  const access = accessOf(shell);
  access.pending = undefined;
  access.rooms?.leave();
}
